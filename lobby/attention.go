package lobby

// Typing says, after a key press, whether the person is in the middle of a line of talk. It lapses after a few
// seconds with no call. The table is shown it only while they have the floor. It costs nothing at other times.
func (c *Client) Typing(bool) {

}

// Reading says whether the person's role card is covering the game. If they play alone among bots,
// the game stands still meanwhile.
func (c *Client) Reading(bool) {

}
