# bash completion for tilestride. Options come from the program's own help, so none is left out.

_tilestride() {
    local program=$1 current=$2 previous=$3 commands='export render info play solve check'
    local command=() words=
    if ((COMP_CWORD > 1)) && [[ " $commands " == *" ${COMP_WORDS[1]} "* ]]; then
        command=("${COMP_WORDS[1]}")
    fi
    case $previous in
    --format) words='stride json tmj tmx xsb sok gif sheet' ;;
    --encoding) words='csv base64 zlib gzip zstd' ;;
    *)
        if [[ $current == -* ]]; then
            words=$("$program" "${command[@]}" --help | grep -oE -- '--[a-z-]+' | sort -u)
        elif ((COMP_CWORD == 1)); then
            words=$commands
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# With no word to offer, bash completes a file name.
complete -o default -F _tilestride tilestride
