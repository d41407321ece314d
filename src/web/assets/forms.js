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
        if (event.target.name === "rules") form.elements.scale.value = form.elements.scale.placeholder = "";
        form.querySelector("button").className = "primary";
        for (const stale of document.querySelectorAll(".pack, form.result")) stale.inert = true;
    });
}

for (const form of document.querySelectorAll("form.layout")) watchLayout(form);
for (const form of document.querySelectorAll("form[method=post]")) sendOnlyOnce(form);
for (const form of document.querySelectorAll("form[data-check]:not(.order)")) watchOrderForm(form);
for (const field of document.querySelectorAll("input.secret")) addCopyButton(field);
