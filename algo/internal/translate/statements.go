package translate

// statement reads a statement. If mayBeResult is set, an expression that ends the text becomes a return statement.
func (t *translator) statement(mayBeResult bool) *code {
	token := t.peek()
	if token != ";" {
		t.hasReturned = false
	}
	switch token {
	case "{":
		return t.block()
	case ";":
		return t.take()
	case "_Pragma":
		return join(t.take(), t.verbatim())
	case "if":
		c := join(t.take(), t.bracketedCondition(), t.statement(false))
		if t.peek() != "else" {
			t.hasJumped, t.hasReturned = false, false
			return c
		}
		firstJumps, firstReturns := t.hasJumped, t.hasReturned
		c.add(t.take(), " ", t.statement(false))
		t.hasJumped, t.hasReturned = t.hasJumped && firstJumps, t.hasReturned && firstReturns
		return c
	case "while":
		isEndless := t.token(t.at+3) == ")" && (t.token(t.at+2) == "1" || t.token(t.at+2) == "true")
		return join(t.take(), t.bracketedCondition(), t.loopBody(isEndless))
	case "do":
		return join(t.take(), " ", t.loopBody(false), t.expect("while"), t.bracketedCondition(), t.semicolon())
	case "for":
		return t.loop()
	case "switch":
		return t.switchStatement()
	case "case", "default":
		return t.caseLabel()
	case "break", "continue", "goto", "return":
		return t.jump()
	}
	t.hasJumped = false
	switch next := t.token(t.at + 1); {
	case next == ":" && t.token(t.at+2) == "=":
		t.refuse("has %[1]s :=, which C lacks; declare it with its type, as in float %[1]s = …", token)
	case next == ":" && isIdentifier(token):
		return join(t.take(), t.take())
	case t.startsDeclaration():
		return t.declaration()
	}
	v := t.expression()
	if mayBeResult && (t.at == len(t.tokens) || t.at == len(t.tokens)-1 && t.peek() == ";") {
		t.hasReturned = true
		return join(" return (", t.returns(v), ")", t.semicolon())
	}
	return join(v.code, t.semicolon())
}

// semicolon reads a semicolon, or supplies one at the end of the text.
func (t *translator) semicolon() *code {
	if t.at == len(t.tokens) {
		return join(";")
	}
	return t.expect(";")
}

func (t *translator) block() *code {
	defer t.enter()()
	c := join(t.expect("{"))
	for t.peek() != "}" && t.peek() != "" {
		c.add(t.statement(false))
	}
	return c.add(t.expect("}"))
}

// verbatim copies the next token untranslated. If that opens a bracket, it copies through the closing one.
func (t *translator) verbatim() *code {
	c := join()
	for end := t.after(t.at); t.at < end; {
		c.add(t.take())
	}
	return c
}

func (t *translator) bracketedCondition() *code {
	return join(t.expect("("), t.condition(t.expression()), t.expect(")"))
}

func (t *translator) loop() *code {
	defer t.enter()()
	c := join(t.take(), t.expect("("), t.statement(false))
	isEndless := t.peek() == ";"
	if !isEndless {
		c.add(t.condition(t.expression()))
	}
	if c.add(t.expect(";")); t.peek() != ")" {
		c.add(t.expression().code)
	}
	return c.add(t.expect(")"), t.loopBody(isEndless))
}

func (t *translator) loopBody(isEndless bool) *code {
	outer := t.exits
	t.exits = exits{}
	c := t.statement(false)
	t.hasReturned, t.exits = isEndless && !t.exits.hasBreak, outer
	t.hasJumped = t.hasReturned
	return c
}

func (t *translator) switchStatement() *code {
	c, outer := join(t.take(), t.bracketedCondition()), t.exits
	t.hasJumped, t.exits = true, exits{}
	c.add(t.statement(false))
	t.hasReturned, t.exits = t.hasReturned && t.exits.hasDefault && !t.exits.hasBreak, outer
	t.hasJumped = t.hasReturned
	return c
}

// exits records what has been seen so far in the innermost loop or switch, to tell whether control can reach its end.
type exits struct{ hasBreak, hasDefault bool }

// caseLabel reads a case or a default. It refuses one that the previous case falls into, as C allows and Go would not
// do.
func (t *translator) caseLabel() *code {
	if !t.hasJumped {
		t.refuse("has a case that goes on into the next, as it does in C; end it with break")
	}
	isDefault := t.peek() == "default"
	c := join(t.take())
	if !isDefault {
		c.add(" ", t.conditional().code)
	}
	c.add(t.expect(":"))
	t.exits.hasDefault = t.exits.hasDefault || isDefault
	t.hasJumped = t.peek() == "case" || t.peek() == "default" // labels in a row stand for Go's list of values
	return c
}

func (t *translator) jump() *code {
	keyword := t.peek()
	c := join(t.take())
	switch {
	case keyword == "goto":
		c.add(t.take())
	case keyword == "return" && t.peek() != ";" && t.peek() != "":
		v := t.expression()
		if !t.hasResult && !t.mayHaveEffect(v) {
			t.refuse("returns %s, which nothing uses; store it, as in y[i] = …", t.quote(v))
		}
		c.add(" ", t.returns(v))
	case keyword == "return" && t.hasResult:
		t.refuse("has a return with no value; give it one")
	}
	t.hasJumped, t.hasReturned = true, keyword == "return" || keyword == "goto"
	t.exits.hasBreak = t.exits.hasBreak || keyword == "break"
	return c.add(t.semicolon())
}
