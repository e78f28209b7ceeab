package maps

import (
	"bytes"
	"fmt"
)

// refuseForeign says what a file is, if it starts as something does that cannot be played.
func refuseForeign(data []byte) error {
	const (
		source = "; its .map source can be played, but of compiled maps only Quake 3's"
		other  = "; of compiled maps only Quake 3's can be played"
		unpack = "; unpack it, and name the .pk3, .bsp or .map file in it"
		noMap  = ", not a map"
	)
	for _, kind := range []struct{ start, what string }{
		{"\x1d\x00\x00\x00", "a compiled map of Quake 1" + source}, {"BSP2", "a compiled map of Quake 1" + source},
		{"2PSB", "a compiled map of Quake 1" + source}, {"\x1e\x00\x00\x00", "a compiled map of Half-Life" + source},
		{"IBSP\x26\x00", "a compiled map of Quake 2" + source}, {"QBSP", "a compiled map of Quake 2" + source},
		{"IBSP\x2e\x00", "a compiled map without its pictures, as no server sends one"},
		{"IBSP", "a compiled map of a game that is kin to Quake 3" + other}, {"VBSP", "a compiled map of a Source game" + other},
		{"RBSP", "a compiled map of Jedi Knight or Soldier of Fortune 2" + other}, {"FBSP", "a compiled map of Warsow" + other},
		{"\xc1\x83\x2a\x9e", "a package of an Unreal game" + other},
		{"IWAD", "a WAD file of Doom" + other}, {"PWAD", "a WAD file of Doom" + other},
		{"PACK", "a .pak archive of Quake 1 or 2" + other},
		{"WAD2", "a WAD file of textures" + noMap + "; put it beside the .map file that uses it"},
		{"WAD3", "a WAD file of textures" + noMap + "; put it beside the .map file that uses it"},
		{"Rar!", "a RAR archive" + unpack}, {"7z\xbc\xaf", "a 7-Zip archive" + unpack}, {"\x1f\x8b", "a gzip archive" + unpack},
		{"PK\x03\x04", "a zip archive" + unpack},
		{"HSDM", "a recording" + noMap + "; 'hindsight demo' plays it"}, {"EAAS", "the file for Quake 3's bots; name the .bsp file beside it"},
		{"IDP3", "a model" + noMap}, {"\x89PNG", "a picture" + noMap}, {"\xff\xd8\xff", "a picture" + noMap},
		{"Version 2", "a .map file of Doom 3, whose format is not read"}, {"Version 3", "a .map file of Quake 4, whose format is not read"},
		{"versioninfo\r\n{", "a .vmf file of a Source game, whose format is not read"},
		{"versioninfo\n{", "a .vmf file of a Source game, whose format is not read"},
	} {
		if bytes.HasPrefix(data, []byte(kind.start)) {
			return fmt.Errorf("this is %s", kind.what)
		}
	}
	return nil
}
