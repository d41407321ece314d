export function element(tag, attributes, text = "", space = "http://www.w3.org/1999/xhtml") {
    const made = document.createElementNS(space, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.textContent = text;
    return made;
}

export function button(text, act, attributes = {}) {
    const made = element("button", { type: "button", ...attributes }, text);
    made.addEventListener("click", act);
    return made;
}

// A question over the page. Each answer is [its button's text, what it does]; the first is the usual.
export function ask(question, lines, answers) {
    const dialog = element("dialog", { "aria-label": question });
    const row = element("p", { class: "buttons" });
    for (const [text, act] of [...answers, ["Go back", () => {}]])
        row.append(button(text, () => (dialog.close(), act()), row.firstChild ? {} : { class: "primary" }));
    dialog.append(element("h2", {}, question), ...lines.map((line) => element("p", {}, line)), row);
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
}
