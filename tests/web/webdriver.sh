# shellcheck shell=sh
# Drives Chromium through ChromeDriver. Needs served.sh. Elements are named by XPath.

# driver PATH JSON: prints the value of the reply.
driver() {
    reply=$(curl -sS --noproxy '*' -m 60 -H 'Content-Type: application/json' -d "$2" "$session$1")
    case $reply in
    '{"value":{"error"'*) fail "$1 $2: $(printf %s "$reply" | jq -r .value.message)" ;;
    esac
    reply=${reply#'{"value":'}
    printf '%s\n' "${reply%\}}"
}

quoted() { printf '"%s"' "$(printf %s "$1" | sed 's/["\\]/\\&/g' | tr '\n' ' ')"; }

start_driver() {
    mkdir downloads
    TMPDIR=$PWD chromedriver --port=0 >driver.log 2>&1 &
    started="$started $!"
    eventually "ChromeDriver" grep -qs 'successfully on port' driver.log
}

# Each browser has cookies of its own. The other functions drive the one that $session names.
start_browser() {
    [ -n "${sessions:-}" ] || start_driver
    session=http://127.0.0.1:$(sed -n 's/.*successfully on port \([0-9]*\).*/\1/p' driver.log)/session

    # Chromium will not start as root inside its sandbox.
    wanted=$(jq -nc --arg binary "$(command -v "${CHROMIUM:-chromium}")" --arg here "$PWD" \
        --arg profile "$(mktemp -d -p "$PWD")" --argjson user "$(id -u)" '{capabilities: {alwaysMatch: {
            timeouts: {implicit: 20000}, "goog:loggingPrefs": {browser: "WARNING"},
            "goog:chromeOptions": {
                binary: $binary, prefs: {"download.default_directory": ($here + "/downloads")},
                args: (["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                        "--disable-background-networking", "--disable-component-update",
                        "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
                        "--hide-scrollbars", "--user-data-dir=" + $profile]
                       + if $user == 0 then ["--no-sandbox"] else [] end)}}}}')
    opened=$(driver "" "$wanted")
    session=$session/$(printf %s "$opened" | jq -r .sessionId)
    sessions="${sessions:-} $session"
}

# screen WIDTH HEIGHT [SHARPNESS]
screen() {
    driver /goog/cdp/execute '{"cmd": "Emulation.setDeviceMetricsOverride", "params":
        {"width": '"$1"', "height": '"$2"', "deviceScaleFactor": '"${3:-1}"',
         "mobile": false}}' >/dev/null
}

open() { driver /url "{\"url\": $(quoted "$1")}" >/dev/null; }
evaluate() { driver /execute/sync "{\"args\": [], \"script\": $(quoted "return $1")}"; }

# Waits for it to appear, and prints its id.
element() {
    found=$(driver /element "{\"using\": \"xpath\", \"value\": $(quoted "$1")}") || exit 1
    found=${found#*:\"}
    echo "${found%%\"*}"
}

see() { element "$1" >/dev/null; }
see_text() { see "//main[contains(., \"$1\")]"; }

click() {
    id=$(element "$1")
    driver "/element/$id/click" '{}' >/dev/null
}

follow() { click "//a[. = \"$1\"]"; }
press() { click "//button[. = \"$1\"]"; }
choose() { click "//select[@name = '$1']//option[@value = '$2']"; }

# keys XPATH JSON-STRING
keys() {
    id=$(element "$1")
    driver "/element/$id/value" "{\"text\": $2}" >/dev/null
}

type_in() { keys "$1" "$(quoted "$2")"; }

# paste EXPRESSION: puts its value into the page's box of text, all at once.
paste() {
    evaluate "(box => (box.value = $1, box.dispatchEvent(new Event('input', {bubbles: true}))))(
        document.querySelector('textarea'))" >/dev/null
}
screenshot() { curl -sS --noproxy '*' "$session/screenshot" | jq -r .value | base64 -d >"$1"; }

step() { echo "  browser  $*"; }
same() { [ "$2" = "$3" ] || fail "$1 is '$2', not '$3'"; }
field() { muster --format json "$1" | jq -r ".rows[] | select($2).$3"; }
fits() { same "the overflow of $1" "$(evaluate 'document.documentElement.scrollWidth - innerWidth')" 0; }
console() { driver /se/log '{"type": "browser"}' |
    jq -c 'map(.message | select(contains("favicon.ico") | not))'; }
back() { driver /back '{}' >/dev/null; }
see_done() { see "//section[@role = 'status'][p = 'Done']"; }
