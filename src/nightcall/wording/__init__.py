"""Everything that Nightcall says, in one Fluent catalogue a language."""
