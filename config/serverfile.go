package config

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// ServerFile is a server's settings, as its host wrote them. A field that the file leaves out is zero.
type ServerFile struct {
	Listen, Map, Metrics string
	Bots                 int
	// Assets are folders and .pk3 files. Like Map, they are as the file has them.
	Assets []string
	// OpenPort and the Web fields stand for the flags of like names. WebCert and WebKey already start from Dir.
	OpenPort                     bool
	Web, WebCert, WebKey, WebURL string
	WebProxies                   []string
	// Preset is one of Presets, in any letter case. It applies before Cvars.
	Preset string
	// Cvars holds names and values, each of which Vars.Set takes.
	Cvars [][2]string
	// Dir is the folder that the file's paths start from.
	Dir string
}

// ReadServerFile reads a server file. Keys that have no effect come back as warnings. A password that has no effect is an
// error, unless another key sets the server's password.
func ReadServerFile(path string) (ServerFile, []string, error) {
	text, err := readText(path)
	if err != nil {
		return ServerFile{}, nil, err
	}
	return parseServerFile(path, text)
}

func parseServerFile(path, text string) (ServerFile, []string, error) {
	var raw struct {
		Listen  listenAddress `toml:"listen"`
		Map     string        `toml:"map"`
		Assets  assetList     `toml:"assets"`
		Metrics string        `toml:"metrics"`
		Bots    botCount      `toml:"bots"`
		Preset  presetName    `toml:"preset"`
		Cvars   table         `toml:"cvars"`

		OpenPort openPort   `toml:"open_port"`
		Web      webAddress `toml:"web"`
		WebCert  string     `toml:"web_cert"`
		WebKey   string     `toml:"web_key"`
		WebURL   string     `toml:"web_url"`
		WebProxy proxyList  `toml:"web_proxy"`
	}
	file, err := parseTOML(path, text)
	if err != nil {
		return ServerFile{}, nil, err
	}
	check := serverFileCheck{tomlFile: file}
	_, err = file.decodeRecord(&raw) // the check says more about unknown keys
	if err == nil {
		err = check.top()
	}
	if err != nil {
		return ServerFile{}, nil, err
	}
	names, err := check.distinct(raw.Cvars, cvarsTable)
	if err != nil {
		return ServerFile{}, nil, err
	}
	f := ServerFile{
		Listen: string(raw.Listen), Map: raw.Map, Metrics: raw.Metrics, Bots: int(raw.Bots), Preset: string(raw.Preset), Dir: filepath.Dir(path),
		OpenPort: bool(raw.OpenPort), Web: string(raw.Web), WebURL: strings.TrimSpace(raw.WebURL), WebProxies: raw.WebProxy,
		WebCert: besideFile(path, raw.WebCert), WebKey: besideFile(path, raw.WebKey), Assets: raw.Assets,
	}
	locked := false
	for _, name := range names {
		value, applies, err := check.cvar(name, raw.Cvars[name])
		if err != nil {
			return ServerFile{}, nil, err
		}
		if applies {
			f.Cvars = append(f.Cvars, [2]string{name, value})
			locked = locked || strings.EqualFold(name, "sv_password") && value != ""
		}
	}
	if check.lostPassword != nil && !locked {
		return ServerFile{}, nil, check.lostPassword
	}
	return f, check.warnings, nil
}

// listenAddress takes a port with no quotes too.
type listenAddress string

func (a *listenAddress) UnmarshalTOML(value any) error {
	text, ok := scalarText(value)
	*a = listenAddress(text)
	if !ok {
		return errors.New(`listen takes one address, such as ":27970"`)
	}
	return nil
}

// besideFile returns a path that a file names, as seen from the working folder.
func besideFile(file, named string) string {
	if named == "" || filepath.IsAbs(named) {
		return named
	}
	return filepath.Join(filepath.Dir(file), named)
}

// webAddress takes a port with no quotes too, and false for none.
type webAddress string

func (a *webAddress) UnmarshalTOML(value any) error {
	text, ok := scalarText(value)
	on, isSwitch := value.(bool)
	if !ok || on {
		return errors.New(`web takes one TCP address, such as ":27970"`)
	}
	if !isSwitch {
		*a = webAddress(strings.TrimSpace(text))
	}
	return nil
}

// openPort takes 1, "on" and the like too.
type openPort bool

func (p *openPort) UnmarshalTOML(value any) error {
	text, _ := scalarText(value)
	on, ok := parseSwitch(strings.TrimSpace(text))
	if !ok {
		return errors.New("open_port takes true or false")
	}
	*p = openPort(on)
	return nil
}

// proxyList takes a list, or one text with commas or spaces between the addresses.
type proxyList []string

func (l *proxyList) UnmarshalTOML(value any) error {
	texts, ok := textsOf(value)
	*l = strings.Fields(strings.ReplaceAll(strings.Join(texts, " "), ",", " "))
	if !ok {
		return errors.New(`web_proxy takes addresses in quotes, such as ["10.0.0.5", "10.1.0.0/16"]`)
	}
	return nil
}

// assetList takes a list of paths, or one.
type assetList []string

func (l *assetList) UnmarshalTOML(value any) error {
	texts, ok := textsOf(value)
	*l = slices.DeleteFunc(texts, func(text string) bool { return strings.TrimSpace(text) == "" })
	if !ok {
		return errors.New(`assets takes folders and .pk3 files in quotes, such as ["baseoa", "more.pk3"]`)
	}
	return nil
}

// textsOf reads a list of texts, or one.
func textsOf(value any) (texts []string, ok bool) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	for _, item := range items {
		text, ok := item.(string)
		if !ok {
			return nil, false
		}
		texts = append(texts, text)
	}
	return texts, true
}

// presetName is empty, or names a preset.
type presetName string

func (n *presetName) UnmarshalTOML(value any) error {
	text, ok := value.(string)
	if !ok {
		return errors.New(`preset takes one name, such as "public"`)
	}
	*n = presetName(strings.TrimSpace(text))
	if *n == "" {
		return nil
	}
	return checkPreset(string(*n))
}

// botCount takes 4.0 and "4" too, as cvars do.
type botCount int

func (c *botCount) UnmarshalTOML(value any) error {
	text, _ := scalarText(value)
	n, err := strconv.Atoi(strings.TrimSpace(text))
	*c = botCount(n)
	if err != nil || n < 0 {
		return errors.New("bots takes a whole number from 0")
	}
	return nil
}
