version: "2"

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    depguard:
      # Imports run one way: cmd, session, tui, lobby, engine. Only cmd/sshd lists the games.
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          list-mode: lax
          allow: [nightfall/engine]
          deny:
            - { pkg: nightfall/, desc: the engine imports nothing of ours outside itself }
            - { pkg: github.com/charmbracelet, desc: the engine knows no terminal and no socket }
        words:
          files: ["**/internal/words/**", "!$test"]
          list-mode: strict
          allow: [$gostd, nightfall/engine$, nightfall/internal/words$, github.com/pelletier/go-toml/v2, golang.org/x/text]
        lobby:
          files: ["**/lobby/**", "!$test"]
          list-mode: lax
          allow: [nightfall/engine$, nightfall/engine/simulate, nightfall/internal/crew, nightfall/internal/packed, nightfall/lobby]
          deny:
            - { pkg: nightfall/, desc: "the lobby knows no face, no language and no game by name" }
            - { pkg: github.com/charmbracelet, desc: the lobby knows no terminal and no SSH }
            - { pkg: golang.org/x/crypto/ssh, desc: the lobby knows no SSH }
        tui:
          files: ["**/tui/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: nightfall/session, desc: imports run from session to tui }
            - { pkg: github.com/charmbracelet/ssh, desc: screens know no SSH }
        session:
          files: ["**/session/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: nightfall/engine/, desc: sessions know no game by name }
            - { pkg: nightfall/tui/, desc: only cmd/sshd pairs a game with its screen }
    misspell:
      ignore-rules: [judgement, judgements]
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

run:
  allow-parallel-runners: true
