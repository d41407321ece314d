# Sourced. each_action COMMAND runs it for each action of history.csv, with the armies in the file
# $forces and the other columns in variables of their own.
forces=$(mktemp)

# side kind men training morale [guns]
unit() {
    [ "${3:-0}" -eq 0 ] || echo "$1,$2 ${6:-},$2,$3,${6:+artillery},${6:-},$4,$5"
}

each_action() {
    tail -n +2 tests/rules/history.csv | while IFS=, read -r name date attacker terrain works \
        us_regulars us_volunteers us_militia us_warriors us_guns \
        regulars militia warriors guns us_lost lost winner surprise; do
        us_training=green
        [ "${date%%-*}" -lt 1814 ] || us_training=veteran
        {
            echo side,name,kind,men,arm,guns,training,morale
            unit us regular "$us_regulars" $us_training average
            unit us volunteer "$us_volunteers" green average
            unit us militia "$us_militia" green poor
            unit us warriors "$us_warriors" veteran average
            unit us regular "$us_guns" $us_training average "$us_guns"
            unit british regular "$regulars" veteran average
            unit british militia "$militia" green average
            unit british warriors "$warriors" veteran average
            unit british regular "$guns" veteran average "$guns"
        } >"$forces"
        "$@"
    done
}
