package limits

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

// Bucket is a token bucket that keeps something within a Rate, by the caller's clock.
type Bucket struct{ limiter *rate.Limiter }

// Bucket returns a full bucket.
func (r Rate) Bucket() Bucket { return Bucket{rate.NewLimiter(rate.Limit(r.PerSecond), r.Burst)} }

func asTime(now time.Duration) time.Time { return time.Unix(0, int64(now)) }

// Take uses up a token, and tells whether there was one.
func (b Bucket) Take(now time.Duration) bool { return b.limiter.AllowN(asTime(now), 1) }

// Has tells whether Take would succeed.
func (b Bucket) Has(now time.Duration) bool { return b.limiter.TokensAt(asTime(now)) >= 1 }

// Full tells whether the bucket is as good as new.
func (b Bucket) Full(now time.Duration) bool {
	return b.limiter.TokensAt(asTime(now)) >= float64(b.limiter.Burst())
}

// Owner returns what counts as one address: an IPv4 address, or the /64 that one IPv6 customer gets.
func Owner(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap().WithZone("")
	prefix, _ := addr.Prefix(min(addr.BitLen(), 64)) // the length is in range
	return prefix
}
