// What was typed or picked is applied, kept or asked about. Each form's changed fields are a draft,
// which this browser keeps until the form is accepted or its user discards it.
import { ask, button, element } from "./dom.js";

const SUMMARY_CHARACTERS = 240;

// The parameters that say what a page is about, and who is looking.
const address = new URLSearchParams(location.search);
const values = (names) => names.map((name) => address.get(name) ?? "").join(" ");
const owner = `draft ${document.querySelector("[name=_csrf]")?.value.slice(0, 8)} ${values(["side", "player"])} `;
const here = `${owner}${location.pathname} ${values(["id", "key", "game"])} `;

const forms = new Map(); // by the key of each one's draft

// Where the browser keeps nothing, drafts last as long as the page, which then asks before it is left.
const passing = {};
const shelf = (() => {
    try {
        localStorage.removeItem(owner);
        return localStorage;
    } catch {
        return passing;
    }
})();

const read = (key) => JSON.parse(shelf[key] ?? "null");
const unsent = () => Object.keys(shelf).filter((key) => key.startsWith(owner));
const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const isKept = (field) => field.name && !field.matches("button, [type=hidden], [type=file], [name^=_]");
const named = (form, name) => [...form.elements].filter((field) => field.name === name && isKept(field));
const labelOf = (field) => field.closest("label")?.querySelector("span")?.textContent ?? field.name;

function isAsDrawn(field) {
    if (isTick(field)) return field.checked === field.defaultChecked;
    if (!field.options) return field.value === field.defaultValue;
    return field.selectedIndex === Math.max([...field.options].findIndex((option) => option.defaultSelected), 0);
}

// What the campaign held, in a field that shows it.
const drawnText = (field) => field.form.elements[`_was:${field.name}`]?.value ?? "";

function inWords(field) {
    if (isTick(field)) return labelOf(field);
    return `${labelOf(field)}: ${field.options ? field.selectedOptions[0]?.text : field.value}`;
}

// A form that was refused is drawn with what was typed, so there nothing counts as untouched.
function note(form, key, name) {
    const fields = named(form, name);
    const filled = fields.filter((field) => (isTick(field) ? field.checked : field.value && !field.disabled));
    const draft = read(key) ?? { url: location.href, month: document.querySelector(".date")?.textContent, fields: {} };
    draft.measure = form.dataset.measure;
    draft.fields[name] = {
        values: filled.map((field) => field.value),
        was: drawnText(fields[0]),
        words: filled.map(inWords).join("; "),
        slight: fields.some((field) => field.dataset.slight),
    };
    const needed = filled.length > 0 && (form.id === "sent" || draft.fields[name].slight);
    if (fields.every(isAsDrawn) && !needed) delete draft.fields[name];
    shelf[key] = JSON.stringify(draft);
    if (Object.keys(draft.fields).length === 0) delete shelf[key];
}

// A force that was only picked is not worth a question.
const matters = (key) => Object.values(read(key)?.fields ?? {}).some((field) => !field.slight);

function summary(fields) {
    const text = fields.map((field) => field.words).filter(Boolean).join("; ");
    return text.length > SUMMARY_CHARACTERS ? `${text.slice(0, SUMMARY_CHARACTERS)}…` : text;
}

const summaryOf = (key) => summary(Object.values(read(key).fields)) + (read(key).month ? ` (${read(key).month})` : "");

// Gives the parts of the draft that the form no longer has a place for.
function fill(form, draft) {
    const homeless = [];
    for (const [name, kept] of Object.entries(draft.fields)) {
        const fields = named(form, name);
        for (const field of fields) {
            if (isTick(field)) field.checked = kept.values.includes(field.value);
            else field.value = kept.values[0] ?? "";
            if (isAsDrawn(field)) continue;
            for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
            field.dispatchEvent(new Event("change", { bubbles: true }));
        }
        if (!kept.values.every((value) => fields.some((field) => field.value === value))) homeless.push(kept);
    }
    return homeless;
}

function discard(key) {
    delete shelf[key];
    forms.get(key)?.reset();
    forms.get(key)?.dispatchEvent(new Event("input"));
    for (const reminder of document.querySelectorAll(".draft")) if (reminder.dataset.key === key) reminder.remove();
}

function reminder(key, text, kind) {
    const line = element("p", { class: `draft ${kind}`, "data-key": key }, `${text} `);
    line.append(button("Discard it", () => discard(key)));
    return line;
}

function restore(form, key) {
    const draft = read(key);
    const homeless = fill(form, draft);
    const warnings = [
        draft.measure !== form.dataset.measure && `You typed it for ${draft.measure}, so check any figures.`,
        ...Object.entries(draft.fields).map(([name, kept]) => {
            const [field] = named(form, name);
            return field && drawnText(field) !== kept.was && `Meanwhile “${labelOf(field)}” has become ${drawnText(field) || "blank"}.`;
        }),
        homeless.length > 0 && `This is no longer asked, and will not be sent: ${summary(homeless)}.`,
    ].filter(Boolean);
    const text = ["What you began here is filled in again. It has not been sent.", ...warnings].join(" ");
    form.before(reminder(key, text, warnings.length > 0 ? "warning" : "note"));
}

function goTo(key) {
    const form = forms.get(key);
    if (form) form.requestSubmit(form.querySelector("button.primary"));
    else location.assign(read(key).url);
}

const chosenFiles = (form) => [...form.querySelectorAll("[type=file]")].flatMap((field) => [...field.files]);

// Calls `proceed` at once, unless one of these drafts must first be asked about.
function settle(keys, proceed) {
    const open = keys.filter(matters);
    if (open.length === 0) return proceed();
    ask("You began this, and have not sent it", open.map(summaryOf), [
        [forms.has(open[0]) ? "Send it first" : "Go to it", () => goTo(open[0])],
        ["Discard it, and go on", () => (open.forEach(discard), proceed())],
    ]);
}

const keyOf = (form) => [...forms].find(([, each]) => each === form)[0];

// For a script that is about to put something else in a form.
export function settleDraft(form, proceed) {
    settle([keyOf(form)], proceed);
}

let sending;

function watch(form, key) {
    form.addEventListener("input", ({ target }) => {
        if (!target.name || !isKept(target)) return;
        for (const field of [...form.querySelectorAll("[data-slight]"), target]) note(form, key, field.name);
    });
    form.addEventListener("submit", (event) => {
        const others = unsent().filter((other) => other !== key && matters(other));
        if (form.dataset.final && others.length > 0) {
            event.preventDefault();
            return settle(others, () => form.requestSubmit(event.submitter));
        }
        sending = form;
        if (shelf !== passing) sessionStorage.sent = key;
    });
}

// One that the address fills in has a draft of its own, so that it overwrites no other.
function enrol(form, sent) {
    const key = (form.id === "sent" && sent) || `${here}${form.elements._form.value}${form.dataset.prefilled ?? ""}`;
    if (forms.has(key)) return;
    forms.set(key, form);
    if (form.id !== "sent" && matters(key)) restore(form, key);
    else if (form.id !== "sent") delete shelf[key];
    watch(form, key);
}

// Those of this page whose form has gone; and where a turn is closed, those of every page.
function recallStrays() {
    const closes = document.querySelector("form[data-final]");
    for (const key of unsent().filter((each) => !forms.has(each) && matters(each) && (closes || each.startsWith(here)))) {
        const line = reminder(key, `You began this, and have not sent it. ${summaryOf(key)}.`, "warning");
        if (read(key).url !== location.href) line.lastChild.before(element("a", { href: read(key).url }, "Go to it"), " ");
        document.querySelector("main > h1").after(line);
    }
}

// For a form that has taken the place of another.
export function keepDraft(form) {
    for (const [key, old] of forms) if (!old.isConnected) forms.delete(key);
    enrol(form);
}

export function keepDrafts() {
    const sent = shelf !== passing && sessionStorage.sent;
    if (sent && document.body.dataset.done) delete shelf[sent];
    if (sent) delete sessionStorage.sent;
    for (const form of document.querySelectorAll("form[method=post]")) enrol(form, sent);
    recallStrays();

    // No browser keeps a chosen file.
    addEventListener("beforeunload", (event) => {
        const atRisk = ([key, form]) => form !== sending && (chosenFiles(form).length > 0 || (shelf === passing && matters(key)));
        if ([...forms].some(atRisk)) event.preventDefault();
    });
}
