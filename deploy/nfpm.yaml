# deploy/package runs this from the project's root, and sets the variables.
name: nightfall
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: The Nightfall project <nightfall@example.invalid>
license: MIT
description: |
  hidden-role party games over ssh
  A server that judges the Killing Game, Inferno and Sanguosha.
  Players need only an ssh client.
depends: [passwd]
contents:
  - { src: "${BINARY}", dst: /usr/bin/nightfall, expand: true, file_info: { mode: 0755 } }
  - { src: deploy/nightfall.service, dst: /usr/lib/systemd/system/nightfall.service, file_info: { mode: 0644 } }
  - { src: deploy/nightfall.toml, dst: /etc/nightfall/nightfall.toml, type: config|noreplace, file_info: { mode: 0644 } }
  - { src: docs/*.md, dst: /usr/share/doc/nightfall/, file_info: { mode: 0644 } }
  - { src: LICENSE, dst: /usr/share/doc/nightfall/copyright, file_info: { mode: 0644 } }
scripts:
  postinstall: deploy/debian/postinst
  preremove: deploy/debian/prerm
  postremove: deploy/debian/postrm
