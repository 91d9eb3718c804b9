package web

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"regexp"
	"time"
)

// cookieLife is the longest that browsers keep a cookie. Each visit starts it again.
const cookieLife = 400 * 24 * time.Hour

var tokenForm = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

// remember returns the browser's key, and gives it a cookie to come back with. The key is a hash of the cookie,
// so neither the database nor the log holds anything that would let somebody in.
func (s *Server) remember(w http.ResponseWriter, r *http.Request) (key string) {
	cookie := &http.Cookie{
		Name: "nightfall", Value: rand.Text(), Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, Secure: s.secure(), SameSite: http.SameSiteLaxMode, // Strict would forget whoever follows an invitation
	}
	if cookie.Secure {
		cookie.Name = "__Host-nightfall" // which no neighbouring domain can set
	}
	if sent, err := r.Cookie(cookie.Name); err == nil && tokenForm.MatchString(sent.Value) {
		cookie.Value = sent.Value
	}
	http.SetCookie(w, cookie)
	hash := sha256.Sum256([]byte(cookie.Value))
	return "web:" + base64.RawStdEncoding.EncodeToString(hash[:])
}
