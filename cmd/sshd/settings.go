package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"nightfall/cmd/sshd/internal/config"
)

// settingFlags are the settings that have a flag. A flag is read like the same key in the file, so here it is text.
type settingFlags struct {
	Listen        []string `placeholder:"ADDRESS" sep:"none" help:"Where to listen for ssh (default: :2222). May be repeated."`
	Data          *string  `placeholder:"DIR" help:"Where the database and the host key are kept (default: ./nightfall-data)."`
	Config        string   `placeholder:"FILE" help:"A TOML file of settings. Flags and NIGHTFALL_* variables outrank it."`
	PublicAddress *string  `placeholder:"HOST[:PORT]" help:"The address that invitations show."`
	Web           *string  `placeholder:"ADDRESS" help:"Also serve a page for browsers here (default: off)."`
	WebURL        *string  `name:"web-url" placeholder:"URL" help:"The page's address, as invitations show it."`
	WebDomain     *string  `placeholder:"NAME" help:"Serve the page by HTTPS, with a certificate from Let's Encrypt, whose terms this accepts."`
	Language      *string  `placeholder:"TAG" help:"The language for players whose terminal or browser names none of ours (default: en)."`
	AdminKeys     *string  `placeholder:"FILE" help:"The admins' public keys, as in authorized_keys."`
	AllowKeys     *string  `placeholder:"FILE" help:"Let in only these public keys and the admins."`
	MaxSessions   *string  `placeholder:"N" help:"Sessions in all (default: by memory). 0 lifts the totals of sessions and rooms."`
	MaxPerAddress *string  `placeholder:"N" help:"Connections from one address. 0 lifts every limit by address."`
	Metrics       *string  `placeholder:"ADDRESS" help:"Serve /metrics and /healthz here (default: off). A bare port is on loopback."`
	LogFormat     *string  `placeholder:"text|json" help:"How to write the log (default: text)."`
	LogLevel      *string  `placeholder:"LEVEL" help:"debug, info (the default), warn or error."`
}

// usualConfig is never read unless it is named: what a server does must not depend on where it was started.
const usualConfig = "nightfall.toml"

func (f *settingFlags) file(p *process) string { return cmp.Or(f.Config, p.getenv("NIGHTFALL_CONFIG")) }

func (f *settingFlags) load(p *process) (*config.Config, error) {
	given := map[string]string{}
	for key, flag := range map[string]*string{
		"data": f.Data, "language": f.Language, "public-address": f.PublicAddress, "admin-keys": f.AdminKeys, "allow-keys": f.AllowKeys,
		"web": f.Web, "web-url": f.WebURL, "web-domain": f.WebDomain,
		"max-sessions": f.MaxSessions, "max-per-address": f.MaxPerAddress, "metrics": f.Metrics, "log-format": f.LogFormat, "log-level": f.LogLevel,
	} {
		if flag != nil {
			given[key] = *flag
		}
	}
	if f.Listen != nil {
		given["listen"] = strings.Join(f.Listen, ",")
	}
	fits := budgetFor(machineMemory())
	settings, err := config.Load(config.Sources{
		File: f.file(p), Env: p.env, Flags: given, Sessions: fits.sessions, Rooms: fits.rooms, PlayNow: playNow, Games: games(), DeclareRole: declareRole,
	})
	if err == nil && f.file(p) == "" && exists(usualConfig) {
		settings.Warnings = append(settings.Warnings, fmt.Sprintf("./%s is ignored, with any allow list in it: to use it, add --config %[1]s", usualConfig))
	}
	return settings, err
}

type checkCommand struct {
	File     string       `arg:"" optional:"" help:"The file to check (default: that of --config, or else the service's)."`
	Quiet    bool         `help:"Print only what is wrong."`
	Settings settingFlags `embed:""`
}

func (c *checkCommand) Run(p *process) error {
	flags := &c.Settings
	flags.Config = cmp.Or(c.File, flags.file(p))
	if _, err := os.Stat(p.service.config); flags.Config == "" && err == nil {
		flags.Config = p.service.config
	}
	ofService := p.service.owns(flags.Config)
	if ofService && flags.Data == nil && p.service.data != "" {
		flags.Data = &p.service.data // as its unit says
	}
	settings, err := flags.load(p)
	if err == nil && ofService {
		err = p.service.checkReadable(append(settings.KeyFiles(), flags.Config)...)
	}
	if err != nil {
		return err
	}
	for _, warning := range settings.Warnings {
		fmt.Fprintln(p.errs, "nightfall: warning:", warning)
	}
	if c.Quiet {
		return nil
	}
	table := tabwriter.NewWriter(p.out, 0, 0, 1, ' ', 0)
	for _, line := range settings.Lines() {
		if line.From != "" {
			line.Value += "  # " + line.From
		}
		fmt.Fprintf(table, "%s\t= %s\n", line.Key, line.Value)
	}
	if len(settings.Roles) > 0 {
		fmt.Fprintf(table, "roles: %s\n", strings.Join(settings.Roles, ", "))
	}
	for _, rule := range settings.Policy.HouseRules {
		fmt.Fprintf(table, "house rule %s: %s\n", rule.Name, strings.Join(append([]string{rule.Rules}, rule.Options...), " "))
	}
	if flags.Config == "" {
		fmt.Fprintln(table, "\nThe settings are valid. No file was read: name one to check it.")
	} else {
		fmt.Fprintf(table, "\n%s is valid.\n", flags.Config)
	}
	return table.Flush()
}
