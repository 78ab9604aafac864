package raw

// CoreOrigins and ExtensionOrigins map each C function to what brings it.
var CoreOrigins, ExtensionOrigins = origins(coreSymbols[:]), origins(extensionSymbols[:])

func origins(symbols []symbol) map[string]string {
	m := map[string]string{}
	for _, s := range symbols {
		m[s.name] = s.origin
	}
	return m
}
