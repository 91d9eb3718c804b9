package updates

import "testing"

func TestAReplaysNamesFollowItsHandovers(t *testing.T) {
	r := Replay{Seats: []SeatInfo{{Name: "ann"}, {Name: "dan"}}, Handovers: []Handover{{Seat: 2, From: "bob", After: 3}, {Seat: 2, From: "cy", After: 5}}}
	for event, want := range []string{"bob", "bob", "bob", "cy", "cy", "dan"} {
		if got := r.NamesAt(event); got[0] != "ann" || got[1] != want {
			t.Errorf("at event %d: got %v, want %s in seat 2", event, got, want)
		}
	}
}

func TestAnInvitationNamesAPortOnlyWhereSSHNeedsIt(t *testing.T) {
	for port, want := range map[int]string{0: "ssh -t example.com join ABCD", 22: "ssh -t example.com join ABCD", 2222: "ssh -t -p 2222 example.com join ABCD"} {
		if got := (Invite{Host: "example.com", Port: port}).Line("join ABCD"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
