package trust

// Passwords holds a password for each server that was given one, by canonical address. It is never saved.
type Passwords struct{ byServer map[string]string }

// NewPasswords returns an empty set.
func NewPasswords() *Passwords { return &Passwords{byServer: map[string]string{}} }

// For returns a server's password, or "".
func (p *Passwords) For(server string) string { return p.byServer[server] }

// Take moves the password in a cvar, if there is one, to a server. Emptying the
// cvar is what keeps the password from the next server.
func (p *Passwords) Take(cvar *string, server string) {
	if *cvar != "" {
		p.byServer[server], *cvar = *cvar, ""
	}
}
