// Small helps for forms, all of which work without them.
import { button, element } from "./dom.js";
import { keepDraft, keepDrafts } from "./drafts.js";
import { followGame } from "./game.js";

const TYPING_PAUSE_MS = 150;
const RESEND_PAUSE_MS = 3000;
const SEARCH_FROM_TICKS = 16;

// Asks the server about an order as it is written, and tells `onRoute` the places on its way
// and those within its force's reach.
export function watchOrderForm(form, onRoute = () => {}) {
    const verdict = form.querySelector(".verdict");
    let pause, asking;
    async function check(signal) {
        const response = await fetch(form.dataset.check, { method: "POST", body: new FormData(form), signal });
        const page = new DOMParser().parseFromString(await response.text(), "text/html");
        const answer = response.ok && page.querySelector("[data-route]");
        if (!answer) return fail(page.querySelector(".faults")?.textContent ?? `The server answered ${response.status}.`);
        verdict.replaceChildren(...answer.childNodes);
        if (verdict.querySelector(".sound, .warning")) verdict.append(element("p", { class: "note" }, "Not given yet."));
        form.dispatchEvent(new Event("checked"));
        onRoute(...[answer.dataset.route, answer.dataset.reach ?? ""].map((keys) => keys.split(" ").filter(Boolean)));
    }
    function fail(cause) {
        verdict.replaceChildren(element("p", { class: "wrong" }, `The check failed, so this has not been checked. ${cause}`));
        onRoute([], []);
    }
    form.addEventListener("input", () => {
        clearTimeout(pause);
        asking?.abort();
        const { signal } = (asking = new AbortController());
        const unanswered = () => signal.aborted || fail("The server cannot be reached.");
        pause = setTimeout(() => check(signal).catch(unanswered), TYPING_PAUSE_MS);
    });
    if (form.querySelector("textarea, [name=force]")?.value && form.id !== "sent") form.dispatchEvent(new Event("input"));
}

// Browsers keep their clipboard interface from plain HTTP, which is what a club's network has.
function addCopyButton(field) {
    const copy = button("Copy", () => {
        field.select();
        if (document.execCommand("copy")) copy.textContent = "Copied";
    });
    field.after(copy);
}

// A second tap while the first is on its way would fire a unit twice.
function sendOnlyOnce(form) {
    let sent = false;
    form.addEventListener("submit", (event) => {
        if (event.defaultPrevented) return;
        if (sent) event.preventDefault();
        sent = true;
        setTimeout(() => (sent = false), RESEND_PAUSE_MS);
    });
}

// Until a new rule set or scale is sent, the pack and the result form are still the old one's.
function watchLayout(form) {
    const follow = () => {
        const { rules, scale } = form.elements;
        const changed = rules.selectedOptions?.[0].defaultSelected === false || scale.value !== scale.defaultValue;
        for (const stale of document.querySelectorAll(".pack, form.result")) stale.inert = changed;
    };
    form.addEventListener("change", (event) => {
        form.querySelector("button").className = "primary";
        if (event.target.name === "rules") form.elements.scale.value = form.elements.scale.placeholder = "";
        follow();
    });
    form.addEventListener("input", follow);
    follow();
}

// Shows the men that a number of figures comes to.
function showMen(field) {
    const men = element("small", {});
    const show = () => (men.textContent = field.value > 0 ? `${Math.round((field.value * field.dataset.men) / field.max)} men` : "");
    field.after(men);
    field.addEventListener("input", show);
    show();
}

// Adds up the regiments of a draw as they are typed.
function showTotal(split) {
    const total = element("p", { "aria-live": "polite" });
    const show = () => {
        const men = [...split.querySelectorAll("input[type=number]")].reduce((sum, field) => sum + Number(field.value), 0);
        total.className = men === Number(split.dataset.draw) ? "whole note" : "whole wrong";
        total.textContent = `These come to ${men} men, of ${split.dataset.draw}.`;
    };
    split.append(total);
    split.closest("form").addEventListener("input", show);
    show();
}

// What is ticked stays in sight, whatever is searched for.
function addSearch(list) {
    const search = element("input", { type: "search", placeholder: "Search", "aria-label": "Search the list" });
    search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
    search.addEventListener("input", () => {
        const words = search.value.toLowerCase().split(" ");
        let heading;
        for (const entry of list.children) {
            if (entry.matches("h3")) (heading = entry).hidden = true;
            if (entry === heading) continue;
            const text = `${heading?.textContent} ${entry.textContent}`.toLowerCase();
            entry.hidden = !entry.control.checked && !words.every((word) => text.includes(word));
            if (heading && !entry.hidden) heading.hidden = false;
        }
    });
    list.before(search);
}

// Back would otherwise offer to send a previewed or refused form again, and show no page.
history.replaceState(null, "", location.href);

// Whoever sets the first deadline is likelier than the server to be in the club's time zone.
function suggestZone(form) {
    const { zone } = form.elements;
    zone.defaultValue ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}

// A page that the browser brings back from memory would show a turn that may be gone.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Some aids that pick from a list for their user announce only a change.
addEventListener("change", ({ target, isTrusted }) => isTrusted || target.dispatchEvent(new Event("input", { bubbles: true })));

const all = (selector) => [...document.querySelectorAll(selector)];
all("form.deadline").forEach(suggestZone);
keepDrafts();
all("form[method=post]").forEach(sendOnlyOnce);
all("form[data-check]:not(.order)").forEach((form) => watchOrderForm(form));
all("form.layout").forEach(watchLayout);
all("input[data-men]").forEach(showMen);
all("input.secret").forEach(addCopyButton);
all(".split").forEach(showTotal);
all(".several").filter((list) => list.children.length >= SEARCH_FROM_TICKS).forEach(addSearch);
all("[data-game]").forEach((game) => followGame(game, (form) => (keepDraft(form), sendOnlyOnce(form))));
