# Bash completion for counterpoint and counterpoint-record. Commands, options and values are read
# from their --help.
# shellcheck shell=bash

# Prints the help of the program $1, or of its command $2, with each entry on one line.
_counterpoint_help() {
    LC_ALL=C LANGUAGE='' "${1/#\~\//$HOME/}" "${@:2}" --help 2>/dev/null |
        sed -e ':join' -e '$!N; s/\n    */  /; t join' -e 'P; D'
}

# Offers those of the words in $1 that begin with $2, each after the prefix $3.
_counterpoint_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -P "${3:-}" -- "$2")
}

# Completes the word $2 as the value of the option whose entry in the help is $1.
_counterpoint_value() {
    local placeholder choices='^[a-z]+(\|[a-z]+)+$' list=': ([a-z][a-z0-9-]*(, [a-z][a-z0-9-]*)*)$'
    read -r _ placeholder _ <<<"$1"
    if [[ $placeholder == @(FILE|INPUT) ]]; then
        compopt -o default
    elif [[ $placeholder == DIR ]]; then
        compopt -o dirnames
    elif [[ $placeholder == PID ]]; then
        _counterpoint_offer "$(cd /proc && echo [0-9]*)" "$2"
    elif [[ $placeholder =~ $choices ]]; then
        _counterpoint_offer "${placeholder//|/ }" "$2"
    elif [[ $1 =~ $list ]]; then
        _counterpoint_offer "${BASH_REMATCH[1]//,/}" "${2##*,}" "${2%"${2##*,}"}"
    fi
}

_counterpoint() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local help commands command='' entry i
    COMPREPLY=()
    help=$(_counterpoint_help "$1")
    commands=$(sed -n '/^Subcommands:/,$ s/^  \([^ ]*\).*/\1/p' <<<"$help")

    for ((i = 1; i < COMP_CWORD; i++)); do
        if [[ ${COMP_WORDS[i]} == -- ]]; then
            if [[ $command == record || $1 == *-record ]] && declare -F _command_offset >/dev/null; then
                _command_offset $((i + 1))
            else
                compopt -o default
            fi
            return
        fi
        if [[ ! $command && $'\n'$commands$'\n' == *$'\n'"${COMP_WORDS[i]}"$'\n'* ]]; then
            command=${COMP_WORDS[i]}
            help=$(_counterpoint_help "$1" "$command")
        fi
    done

    # Bash makes three words of --option=value.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if [[ $previous =~ ^--?[a-z][a-z0-9-]*$ ]] &&
        entry=$(grep -E -m1 "^  (-.,)?$previous(,[^ ]+)? [^ ]" <<<"$help") &&
        [[ ! $entry =~ ^\ \ [^\ ]+\ (Excludes|Needs): ]]; then
        _counterpoint_value "$entry" "$word"
    elif [[ $word == -* ]]; then
        _counterpoint_offer "$(sed -n 's/^  \(-[^ ]*\).*/\1/p' <<<"$help" | tr , ' ')" "$word"
    elif ((COMP_CWORD == 1)); then
        compopt -o filenames
        mapfile -t COMPREPLY < <(compgen -W "$commands" -f -- "$word")
    else
        compopt -o default
    fi
}

complete -F _counterpoint counterpoint counterpoint-record
