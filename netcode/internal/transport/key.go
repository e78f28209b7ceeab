package transport

import (
	"crypto/ecdh"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"

	"github.com/flynn/noise"
)

// Key is a server's secret key.
type Key [keySize]byte

// PublicKey is what clients know a server by.
type PublicKey [keySize]byte

// NewKey returns a random key.
func NewKey() (k Key) {
	_, _ = rand.Read(k[:]) // documented never to fail
	return k
}

// Public returns the key's public half.
func (k Key) Public() PublicKey {
	private, _ := ecdh.X25519().NewPrivateKey(k[:]) // only a wrong length fails
	return PublicKey(private.PublicKey().Bytes())
}

// Fingerprint returns the text by which people compare keys, in the style of OpenSSH's.
func (k PublicKey) Fingerprint() string {
	sum := sha256.Sum256(k[:])
	return "SHA256:" + base64.RawStdEncoding.EncodeToString(sum[:])
}

func randomWord() uint32 {
	k := NewKey()
	return binary.BigEndian.Uint32(k[:])
}

// handshake returns the settings of Noise_NK_25519_ChaChaPoly_SHA256: the client
// knows the server's key beforehand, and has none of its own.
func handshake() noise.Config {
	return noise.Config{
		CipherSuite: noise.NewCipherSuite(noise.DH25519, noise.CipherChaChaPoly, noise.HashSHA256),
		Pattern:     noise.HandshakeNK,
		Prologue:    append([]byte(magic), Protocol),
	}
}
