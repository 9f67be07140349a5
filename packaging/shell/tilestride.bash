# bash completion for tilestride. Options come from the program's own help, so none is left out.

_tilestride() {
    local program=$1 current=$2 previous=$3 commands='export retile render info play solve check run'
    local command=() words='' help
    if ((COMP_CWORD > 1)) && [[ " $commands " == *" ${COMP_WORDS[1]} "* ]]; then
        command=("${COMP_WORDS[1]}")
    fi
    help=$("$program" "${command[@]}" --help)
    if [[ $previous == --format ]]; then
        words=$(sed -n '/^Writes:/,$s/^  \([a-z-]*\) .*/\1/p' <<<"$help")
    elif [[ $help =~ " $previous "[A-Z]+:\{([^}]*)\} ]]; then
        words=${BASH_REMATCH[1]//,/ }
    elif [[ $current == -* ]]; then
        words=$(grep -oE -- '--[a-z-]+' <<<"$help" | sort -u)
    elif ((COMP_CWORD == 1)); then
        words=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# With no word to offer, bash completes a file name.
complete -o default -F _tilestride tilestride
