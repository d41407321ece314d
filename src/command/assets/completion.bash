# bash completion for muster. The program itself knows its commands, options and their values;
# where it offers nothing, bash offers files.
_muster() {
    local IFS=$'\n' word=${COMP_WORDS[COMP_CWORD]} before
    [[ $word == = ]] && word=
    printf -v before '%s ' "${COMP_WORDS[@]:1:COMP_CWORD-1}"
    mapfile -t COMPREPLY < <("$1" completion --after="$before" --word="$word" 2>/dev/null)
}
complete -o default -F _muster muster
