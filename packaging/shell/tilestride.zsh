#compdef tilestride
# Options come from the program's own help, so none is left out.

local -a known=(export retile render info play solve check run) chosen
((CURRENT > 2)) && chosen=(${(M)known:#${(b)words[2]}})

local help=$($words[1] $chosen --help) previous=$words[CURRENT-1]
local choices=$(sed -n "s/.* ${previous//[^a-z-]/} [A-Z]*:{\([^}]*\)}.*/\1/p" <<<$help)

if [[ $previous == --format ]]; then
    compadd $(sed -n '/^Writes:/,$s/^  \([a-z-]*\) .*/\1/p' <<<$help)
elif [[ -n $choices ]]; then
    compadd ${(s:,:)choices}
elif [[ $PREFIX == -* ]]; then
    compadd -- $(grep -oE -- '--[a-z-]+' <<<$help)
else
    ((CURRENT == 2)) && compadd -a known
    _files
fi
