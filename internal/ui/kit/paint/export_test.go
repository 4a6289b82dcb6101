package paint

// AtlasFull reports whether something did not fit the atlas.
func (c *Canvas) AtlasFull() bool { return c.atlas.full }
