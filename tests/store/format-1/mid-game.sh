#!/bin/sh
# mid-game.sh PROGRAM       from this folder, with the program of commit 86566b1
#
# How mid-game.campaign was made, with a game in progress under each rule set, and what its program
# showed of each: mid-game.txt has a line "$ COMMAND" over the output of every command, and
# ends with "$". The commands that change the file are given to a copy.
set -eu

muster=$1
file=mid-game.campaign
war() { "$muster" -f "$file" "$@" >/dev/null 2>&1; }
play() { for action; do war game play $action; done; }

if [ ! -e "$file" ]; then
    war new "$file" --campaign niagara-1814 --seed format-1

    war battle new --place chippawa --attacker us 'First Brigade' 'Second Brigade' \
        'Right Division'
    war game start chippawa-1814-07 --option flank-march
    play turn 'activate A1 --dice 1' 'move A1' 'fire A1 B1 --range 1 --dice 9,9,1' 'test B1' \
        'officers B1 --with senior --dice 6,6' turn turn 'activate A2 --dice 2' 'move A2'

    war game start --scenario san-jacinto --solo us --seed texas
    play turn 'move A1' 'fire A2 B1' charge turn 'move A1'

    war game start --scenario pearsons-pass --seed pass
    play card card card card card

    printf '%s\n' side,name,kind,men,arm,training us,Rangers,volunteer,120,cavalry,veteran \
        us,Scouts,militia,90 british,Guard,militia,200 >raid.csv
    war game start --forces raid.csv --attacker us --rules major-dundee --seed raid
    rm raid.csv
    play turn 'fire A2 B1 --range 20' 'assault A1 B1 --dice 6' 'pistols A1 B1'
fi

show() { echo "\$ $*" && "$muster" -f "$file" "$@" 2>/dev/null; }

# The game, and then the actions that go on from there.
go_on() {
    game=$1
    shift
    show game --game "$game"
    show game log --game "$game"
    show game log --game "$game" --side british
    show game form --game "$game"
    show game undo --game "$game"
    for action; do show game play $action --game "$game"; done
    show game --game "$game"
}

cp "$file" copy.campaign
file=copy.campaign
set -- $("$muster" -f "$file" games --format csv | sed '1d; s/,.*//')
{
    go_on "$1" 'pistols A1 B1' 'melee A1 B1' turn
    go_on "$2" card card card card card card card
    go_on "$3" 'move A1' 'fire A2 B1' turn
    go_on "$4" 'move A2' 'fire A2 B2 --range 2' turn turn
    echo '$'
} >mid-game.txt
rm "$file"
