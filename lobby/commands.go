package lobby

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/admin"
	"nightfall/lobby/internal/match"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/internal/typed"
)

// scope is where a command can be used.
type scope string

const (
	anywhere     scope = "anywhere" // even without a name
	named        scope = "named"
	inRoom       scope = "room"
	inNamedRoom  scope = "standing"
	betweenGames scope = "waiting"
	inGame       scope = "game"
	forAdmin     scope = "admin"
)

// command is one row of the table that serves slash commands, the ssh command line, JSON, completion and help.
type command struct {
	name, args string // an argument in brackets is optional
	scope      scope
	rank       room.Rank
	prints     bool // it can run from the ssh command line with no session
	act        bool // it is a game's own
	verb       bool // it answers the open prompt
	topic      bool // it reads the game on show
	help       engine.Msg
	// It has one of these three.
	run      handler
	inRoom   room.Command
	ofMemory memoryHandler
}

// handler runs a command for a client. The line is what follows the command's name.
type handler func(c *Client, line string) error

var errGameRunning = engine.Refuse("lobby.refusal.game-running")

func builtInCommands() []*command {
	commands := []*command{
		{name: "play", args: "[RULES] [key=value…]", scope: named, run: cmdPlay},
		{name: "learn", args: "[GAME]", scope: named, run: cmdLearn},
		{name: "new", args: "[RULES] [key=value…]", scope: named, run: cmdNew},
		{name: "quick", args: "[RULES]", scope: named, run: cmdQuick},
		{name: "join", args: "CODE", scope: named, run: cmdJoin},
		{name: "watch", args: "CODE", scope: named, run: cmdWatch},
		{name: "room", args: "NAME", scope: named, run: cmdRoom},
		{name: "resume", args: "CODE", scope: anywhere, run: stored(cmdResume)},

		{name: "help", args: "[COMMAND]", scope: anywhere, prints: true, run: cmdHelp},
		{name: "rules", args: "[RULES] [key=value…]", scope: anywhere, prints: true, run: cmdRules},
		{name: "look", args: "[THING…]", scope: anywhere, prints: true, run: cmdLook},
		{name: "tips", args: "[ROLE…]", scope: anywhere, prints: true, run: cmdTips},
		{name: "rooms", args: "[all]", scope: anywhere, prints: true, run: cmdRooms},
		{name: "stats", args: "[NAME]", scope: anywhere, prints: true, run: cmdStats},
		{name: "top", args: "[GAME]", scope: anywhere, prints: true, run: cmdTop},
		{name: "history", scope: anywhere, prints: true, run: cmdHistory},
		{name: "replay", args: "ID", scope: anywhere, prints: true, run: cmdReplay},

		{name: "name", args: "NAME…", scope: anywhere, run: stored(cmdName)},
		{name: "settings", args: "[key=value…]", scope: anywhere, run: stored(cmdSettings)},
		{name: "language", args: "[LANGUAGE]", scope: anywhere, run: stored(cmdLanguage)},
		{name: "ignore", args: "[NAME]", scope: named, run: stored(cmdIgnore)},
		{name: "unignore", args: "NAME", scope: named, run: stored(cmdUnignore)},
		{name: "keys", scope: named, run: cmdKeys},
		{name: "link", args: "[CODE]", scope: anywhere, run: stored(cmdLink)},
		{name: "unlink", args: "KEY", scope: named, run: stored(cmdUnlink)},
		{name: "erase", args: "[NAME|talk]", scope: named, run: stored(cmdErase)},
		{name: "say", args: "TEXT…", scope: named, run: sayOn("")},
		{name: "quit", scope: anywhere, run: func(c *Client, _ string) error { c.end(engine.M("lobby.bye.quit")); return nil }},

		{name: "invite", scope: inRoom, inRoom: room.Invite},
		{name: "people", scope: inRoom, inRoom: room.People},
		{name: "score", scope: inRoom, inRoom: room.Score},
		{name: "note", args: "[TEXT…]", scope: inRoom, inRoom: room.Note},
		{name: "sit", scope: inRoom, inRoom: room.Intend(roster.Sit)},
		{name: "stand", scope: inRoom, inRoom: room.Intend(roster.Stand)},
		{name: "leave", scope: inRoom, inRoom: room.Leave},
		{name: "host", args: "NAME", scope: inRoom, rank: room.Host, inRoom: room.HandOver},
		{name: "kick", args: "NAME", scope: inRoom, rank: room.Host, prints: true, run: cmdKick},
		{name: "allow", args: "NAME", scope: inRoom, rank: room.Host, inRoom: room.Allow},

		{name: "wins", args: "[SEASON]", scope: inNamedRoom, ofMemory: cmdWins},
		{name: "games", scope: inNamedRoom, ofMemory: cmdGames},
		{name: "setups", scope: inNamedRoom, ofMemory: cmdSetups},
		{name: "keep", args: "SETUP", scope: inNamedRoom, rank: room.Host, ofMemory: cmdKeep},
		{name: "load", args: "SETUP", scope: inNamedRoom, rank: room.Host, ofMemory: cmdLoad},
		{name: "drop", args: "SETUP", scope: inNamedRoom, rank: room.Host, ofMemory: cmdDrop},
		{name: "season", scope: inNamedRoom, rank: room.Owner, ofMemory: cmdSeason},

		{name: "start", scope: betweenGames, inRoom: room.Start},
		{name: "ready", scope: betweenGames, inRoom: room.Ready},
		{name: "wish", args: "[PLACE…]", scope: betweenGames, inRoom: room.Wish},
		{name: "set", args: "key=value…", scope: betweenGames, rank: room.Host, inRoom: room.Set},
		{name: "game", args: "RULES [key=value…]", scope: betweenGames, rank: room.Host, inRoom: room.Switch},

		{name: "time", scope: inGame, inRoom: room.Time},
		{name: "team", args: "TEXT…", scope: inGame, run: sayOn(engine.ChannelTeam)},
		{name: "dead", args: "TEXT…", scope: inGame, run: sayOn(engine.ChannelDead)},
		{name: "whisper", args: "WHO TEXT…", scope: inGame, run: cmdWhisper},
		{name: "unsay", scope: inGame, inRoom: room.OfMatch((*match.Match).Unsay)},
		{name: "auto", scope: inGame, inRoom: room.Auto},
		{name: "wait", scope: inGame, inRoom: room.OfMatch((*match.Match).Stretch)},
		{name: "hurry", scope: inGame, inRoom: room.OfMatch((*match.Match).Hurry)},
		{name: "skip", scope: inGame, inRoom: room.OfMatch((*match.Match).Skip)},
		{name: "pause", scope: inGame, rank: room.Director, inRoom: room.Pause(true)},
		{name: "unpause", scope: inGame, rank: room.Director, inRoom: room.Pause(false)},
		{name: "extend", scope: inGame, rank: room.Director, inRoom: room.OfMatch((*match.Match).Extend)},
		{name: "next", scope: inGame, rank: room.Director, inRoom: room.OfMatch((*match.Match).Next)},
		{name: "end", scope: inGame, rank: room.Ender, inRoom: room.OfMatch((*match.Match).Conclude)},
		{name: "give", args: "SEAT NAME", scope: inGame, rank: room.Host, inRoom: room.Give},
		{name: "remove", args: "SEAT", scope: inGame, rank: room.Director, inRoom: room.MoveOut},

		{name: "who", scope: forAdmin, prints: true, run: atDesk(admin.Desk.Who)},
		{name: "mute", args: "NAME [DURATION]", scope: forAdmin, prints: true, run: atDesk(admin.Desk.Mute)},
		{name: "unmute", args: "NAME", scope: forAdmin, prints: true, run: atDesk(admin.Desk.Unmute)},
		{name: "ban", args: "[WHO] [DURATION]", scope: forAdmin, prints: true, run: atDesk(admin.Desk.Ban)},
		{name: "unban", args: "WHO", scope: forAdmin, prints: true, run: atDesk(admin.Desk.Unban)},
		{name: "announce", args: "TEXT…", scope: forAdmin, prints: true, run: atDesk(admin.Desk.Announce)},
		{name: "close", args: "CODE", scope: forAdmin, prints: true, run: atDesk(admin.Desk.Close)},
		{name: "free", args: "[room] NAME", scope: forAdmin, prints: true, run: atDesk(admin.Desk.Free)},
		{name: "rekey", args: "NAME [FINGERPRINT]", scope: forAdmin, prints: true, run: atDesk(admin.Desk.Rekey)},
		{name: "drain", args: "[off]", scope: forAdmin, prints: true, run: cmdDrain},
	}
	for _, topic := range []engine.Topic{engine.TopicRole, engine.TopicTable, engine.TopicHand, engine.TopicRecord, engine.TopicStory} {
		commands = append(commands, &command{name: string(topic), scope: inRoom, topic: true, inRoom: room.Describe(topic)})
	}
	for _, c := range commands {
		c.help = engine.M(engine.ID("lobby.command." + c.name))
	}
	for _, verb := range engine.Verbs() {
		commands = append(commands, verbCommand(verb))
	}
	return commands
}

type commandTable []*command

func newCommandTable(games []plans.Game) commandTable {
	table := commandTable(builtInCommands())
	for _, game := range games {
		if config, err := game.Rules.Configure(0, nil); err == nil {
			for _, act := range config.Rules.Acts() {
				if table.find(string(act.Act)) == nil {
					table = append(table, actCommand(act))
				}
			}
		}
	}
	return table
}

// rareActs are the running game's acts that no rule set has by default, such as those that come with a host's roles.
func (t commandTable) rareActs(table *room.Table) (rare commandTable) {
	if table.Match.Running() {
		for _, act := range table.Match.Plan.Rules.Acts() {
			if t.find(string(act.Act)) == nil {
				rare = append(rare, actCommand(act))
			}
		}
	}
	return rare
}

func (t commandTable) find(name string) *command {
	if i := slices.IndexFunc(t, func(c *command) bool { return c.name == name }); i >= 0 {
		return t[i]
	}
	return nil
}

// split parts a command's name from its arguments. A room's code by itself stands for joining that room.
func (t commandTable) split(line string) (name, rest string) {
	name, rest = typed.Split(line)
	if code, is := AsCode(name); is && rest == "" && t.find(name) == nil {
		return "join", code
	}
	return name, rest
}

func (t commandTable) needsName(line string) bool {
	name, _ := t.split(line)
	c := t.find(name)
	return c != nil && c.scope != anywhere && c.scope != forAdmin
}

func (c *command) usage() string { return strings.TrimSpace(c.name + " " + c.args) }

// actCommand makes a game's act into a command.
func actCommand(act engine.ActSpec) *command {
	return &command{name: string(act.Act), args: room.ActArgs(act), help: act.Help, scope: inGame, act: true, inRoom: room.State(act.Act)}
}
