package translate

import "strings"

// code is generated source as a tree: text, followed by its parts. Wrapping code in more code copies nothing, so a
// translation takes linear time.
type code struct {
	text  string
	parts []*code
}

// join puts strings and codes one after another.
func join(parts ...any) *code { return new(code).add(parts...) }

func (c *code) add(parts ...any) *code {
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			c.parts = append(c.parts, &code{text: part})
		case *code:
			c.parts = append(c.parts, part)
		}
	}
	return c
}

func (c *code) String() string {
	var s strings.Builder
	c.write(&s)
	return s.String()
}

func (c *code) write(s *strings.Builder) {
	s.WriteString(c.text)
	for _, part := range c.parts {
		part.write(s)
	}
}

func cast(to string, c *code) *code { return join("(", to, ")(", c, ")") }
