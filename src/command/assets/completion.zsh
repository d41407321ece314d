#compdef muster
# zsh completion for muster. The program itself knows its commands, options and their values.
local -a offers
offers=(${(f)"$($words[1] completion --after="${words[2,CURRENT-1]}" --word="$PREFIX" 2>/dev/null)"})
if (( $#offers )); then
    compadd -a offers
else
    _files
fi
