// Keeps a game's page up with the other phone, a part at a time.
const PAUSE_MS = 1500;
const TURN_GUARD_MS = 4000;

const isTouched = (field) => field.checked !== field.defaultChecked || (field.type === "text" && (field.value || field === document.activeElement));
const isInUse = (part) => part.querySelector("#sent, details[open] > :is(label, fieldset)") || [...part.querySelectorAll("input")].some(isTouched);

// A thumb that was already on its way to "End turn" would otherwise end the next turn too.
function guardTurn(old, fresh) {
    const [before, after] = [old, fresh].map((part) => part.querySelector("[data-beats]"));
    if (!before || !after || before.dataset.beats === after.dataset.beats) return;
    after.inert = true;
    setTimeout(() => (after.inert = false), TURN_GUARD_MS);
}

// `adopt` is given each form that comes with a new part.
export function followGame(game, adopt) {
    const address = new URLSearchParams(location.search);
    address.set("game", game.dataset.game);
    const drawn = new Map([...game.querySelectorAll(".live")].map((part) => [part.id, part.outerHTML]));
    const show = (fresh) => {
        const old = document.getElementById(fresh.id);
        if (drawn.get(fresh.id) === fresh.outerHTML || isInUse(old)) return;
        drawn.set(fresh.id, fresh.outerHTML);
        guardTurn(old, fresh);
        old.replaceWith(fresh);
        fresh.querySelectorAll("form").forEach(adopt);
    };
    async function look() {
        const response = await fetch(`/part/game?${address}`);
        const parts = new DOMParser().parseFromString(await response.text(), "text/html").querySelectorAll(".live");
        if (parts.length === 0 && response.status < 500) return location.reload();
        parts.forEach(show);
        again();
    }
    const again = () => setTimeout(() => (document.hidden ? again() : look().catch(again)), PAUSE_MS);
    again();
}
