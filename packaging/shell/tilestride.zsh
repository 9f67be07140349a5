#compdef tilestride
# Options come from the program's own help, so none is left out.

local -a known=(export render info play solve check) chosen
((CURRENT > 2)) && chosen=(${(M)known:#${(b)words[2]}})

case $words[CURRENT-1] in
--format) compadd stride json tmj tmx xsb sok gif sheet ;;
--encoding) compadd csv base64 zlib gzip zstd ;;
*)
    if [[ $PREFIX == -* ]]; then
        compadd -- $($words[1] $chosen --help | grep -oE -- '--[a-z-]+')
    else
        ((CURRENT == 2)) && compadd -a known
        _files
    fi
    ;;
esac
