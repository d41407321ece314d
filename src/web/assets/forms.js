// Small helps for forms, all of which work without them.

const TYPING_PAUSE_MS = 150;
const RESEND_PAUSE_MS = 3000;

export function element(tag, attributes, text = "", space = "http://www.w3.org/1999/xhtml") {
    const made = document.createElementNS(space, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.textContent = text;
    return made;
}

// Asks the server about an order as it is written, and tells `onRoute` the places on its way.
export function watchOrderForm(form, onRoute = () => {}) {
    const verdict = form.querySelector(".verdict");
    let pause, asking;
    async function check(signal) {
        const response = await fetch(form.dataset.check, { method: "POST", body: new FormData(form), signal });
        const page = new DOMParser().parseFromString(await response.text(), "text/html");
        const answer = response.ok && page.querySelector("[data-route]");
        if (!answer) return fail(page.querySelector(".faults")?.textContent ?? `The server answered ${response.status}.`);
        verdict.replaceChildren(...answer.childNodes);
        onRoute(answer.dataset.route.split(" ").filter(Boolean));
    }
    function fail(cause) {
        verdict.replaceChildren(element("p", { class: "wrong" }, `The check failed, so this has not been checked. ${cause}`));
        onRoute([]);
    }
    form.addEventListener("input", () => {
        clearTimeout(pause);
        asking?.abort();
        const { signal } = (asking = new AbortController());
        const unanswered = () => signal.aborted || fail("The server cannot be reached.");
        pause = setTimeout(() => check(signal).catch(unanswered), TYPING_PAUSE_MS);
    });
    if (form.matches(".order") && form.elements.force.value) form.dispatchEvent(new Event("input"));
    // After Back, the browser fills the box again without an event of its own.
    addEventListener("pageshow", () =>
        setTimeout(() => form.querySelector("textarea")?.value && form.dispatchEvent(new Event("input"))),
    );
}

// Browsers keep their clipboard interface from plain HTTP, which is what a club's network has.
function addCopyButton(field) {
    const button = element("button", { type: "button" }, "Copy");
    button.addEventListener("click", () => {
        field.select();
        if (document.execCommand("copy")) button.textContent = "Copied";
    });
    field.after(button);
}

// A second tap while the first is on its way would fire a unit twice.
function sendOnlyOnce(form) {
    let sent = false;
    form.addEventListener("submit", (event) => {
        if (sent) event.preventDefault();
        sent = true;
        setTimeout(() => (sent = false), RESEND_PAUSE_MS);
    });
}

// Until a new rule set or scale is sent, the pack and the result form are still the old one's.
function watchLayout(form) {
    form.addEventListener("change", (event) => {
        form.querySelector("button").className = "primary";
        if (event.target.name === "on") return;
        if (event.target.name === "rules") form.elements.scale.value = form.elements.scale.placeholder = "";
        for (const stale of document.querySelectorAll(".pack, form.result")) stale.inert = true;
    });
}

// Shows the men that a number of figures comes to.
function showMen(field) {
    const men = element("small", {});
    const show = () => (men.textContent = field.value > 0 ? `${Math.round((field.value * field.dataset.men) / field.max)} men` : "");
    field.after(men);
    field.addEventListener("input", show);
    show();
}

// A result is typed up over an evening, so this browser keeps it while the page is left or changed.
function keepDraft(form) {
    const key = `result ${form.elements._csrf.value.slice(0, 8)} ${form.elements.battle.value}`;
    const fields = [...form.elements].filter((field) => field.name && !field.matches("button, [type=hidden], [name^=_]"));
    const ticks = (field) => field.type === "checkbox" || field.type === "radio";
    const id = (field) => (ticks(field) ? `${field.name}=${field.value}` : field.name);
    const typed = () => fields.filter((field) => (ticks(field) ? field.checked : field.value)).map((field) => [id(field), field.value]);
    const draft = JSON.parse(localStorage.getItem(key));
    if (draft?.typed.length && form.id !== "sent") {
        const values = new Map(draft.typed);
        for (const field of fields.filter((each) => values.has(id(each)))) {
            if (ticks(field)) field.checked = true;
            else field.value = values.get(id(field));
        }
        const before = draft.measure === form.dataset.measure ? "" : ` You typed it for ${draft.measure}, so check any figures.`;
        const note = element("p", { class: before ? "warning" : "note" }, `The result that you began is filled in again.${before}`);
        form.before(note);
        if (before) document.querySelector("main h1").after(note.cloneNode(true));
    }
    form.addEventListener("input", () => localStorage.setItem(key, JSON.stringify({ measure: form.dataset.measure, typed: typed() })));
}

for (const form of document.querySelectorAll("form.result")) {
    try {
        keepDraft(form);
    } catch {
        form.before(element("p", { class: "note" }, "This browser cannot keep what you type here if you leave the page."));
    }
}
for (const field of document.querySelectorAll("input[data-men]")) showMen(field);
for (const form of document.querySelectorAll("form.layout")) watchLayout(form);
for (const form of document.querySelectorAll("form[method=post]")) sendOnlyOnce(form);
for (const form of document.querySelectorAll("form[data-check]:not(.order)")) watchOrderForm(form);
for (const field of document.querySelectorAll("input.secret")) addCopyButton(field);
