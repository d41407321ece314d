// Giving an order by pointing at the map: a force, then its place, and if need be a place to go by
// and one to go on to. It only fills in the order form.
import { button, element } from "./dom.js";
import { settleDraft } from "./drafts.js";

const PROMPTS = {
    force: "Tap one of your forces.",
    place: "Tap a place. Those in green are within this season's march, if supply allows.",
    army: "Tap the force to support.",
    via: "Tap a place to go by.",
    then: "Tap a place to go on to.",
};

const offers = (select, value) => value && [...select.options].some((option) => option.value === value);

function choose(select, value) {
    select.value = value;
    select.dispatchEvent(new Event("input", { bubbles: true }));
}

// Gives a function that takes a symbol of the map, and says whether it had a use for it.
export function watchPointing(form, frame) {
    const fields = form.elements;
    const details = ["place", "army", "via", "then"].map((name) => fields[name]);
    const prompt = element("p", { class: "map-prompt", "aria-live": "polite" });
    let extra; // "via" or "then", while the next tap is for that

    const wanted = () => (!fields.force.value ? "force" : (extra ?? details.find((field) => !field.disabled)?.name));

    function follow() {
        const taken = fields.phrase.selectedOptions[0].dataset.takes.split(" ");
        for (const field of details) field.disabled = field.closest("label").hidden = !taken.includes(field.name);
        const name = wanted();
        const whole = name !== "force" && !extra && (!name || fields[name].value);
        prompt.replaceChildren(whole ? "" : PROMPTS[name]);
        if (!whole) return;
        prompt.append(button("Give it", () => form.requestSubmit(), { class: "primary" }));
        for (const [more, text] of [["via", "By way of…"], ["then", "And then to…"]])
            if (!fields[more].disabled) prompt.append(button(text, () => ((extra = more), follow())));
    }

    function begin(force) {
        settleDraft(form, () => {
            extra = undefined;
            for (const field of details) choose(field, "");
            choose(fields.force, force);
        });
    }

    // On a phone the form and its verdict are out of sight.
    function repeatVerdict() {
        prompt.querySelector("small")?.remove();
        const verdict = form.querySelector(".verdict :is(.sound, .warning, .wrong)");
        if (verdict && prompt.querySelector("button")) prompt.append(element("small", { class: verdict.className }, verdict.textContent));
    }

    form.addEventListener("input", follow);
    form.addEventListener("checked", repeatVerdict);
    frame.append(prompt);
    follow();

    // A force is let go by picking it again. While one is picked, a garrison stands for its place.
    return (symbol) => {
        const { place, force } = symbol.dataset;
        const troops = force ?? (symbol.matches(".counter") && `the garrison of ${place}`);
        const name = wanted();
        if (troops && troops === fields.force.value && !extra) begin("");
        else if (name === "army" && offers(fields.army, force)) choose(fields.army, force);
        else if (offers(fields.force, troops) && (name === "force" || (force && !extra))) begin(troops);
        else if (name && name !== "force" && offers(fields[name], place)) (extra = undefined), choose(fields[name], place);
        else return false;
        return true;
    };
}
