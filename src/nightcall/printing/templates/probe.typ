// Compiles only if some font has every character.
#sys.inputs.text
