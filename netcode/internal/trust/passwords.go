package trust

// passwords holds a password for each server that was given one, by canonical address. It is never saved.
type passwords map[string]string

// take moves the password in a cvar, if there is one, to a server. Emptying the
// cvar is what keeps the password from the next server.
func (p passwords) take(cvar *string, server string) {
	if *cvar != "" {
		p[server], *cvar = *cvar, ""
	}
}
