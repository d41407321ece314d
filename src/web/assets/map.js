// The front page's map: panning, zooming, picking, and the replay.
// report/map/map.h lists the hooks in the SVG. Without this script the map is still and the forms work.
import { button, element } from "./dom.js";
import { watchOrderForm } from "./forms.js";
import { watchPointing } from "./pointing.js";

const ZOOM_STEP = 1.6;
const CLOSEST = 40; // pixels to a unit of the map, which is 0.7 miles
const NEAR_UNITS = 30; // at least, across a view of one place
const NEIGHBOURS = 5; // that such a view takes in
const MARGIN_UNITS = 50; // shared between both sides of a view of the forces
const DRAG_PIXELS = 6;
const REACH_PIXELS = 20;
const PHONE_PIXELS = 500;
const PHONE_ZOOM = 0.8;
const SVG = "http://www.w3.org/2000/svg";

const frame = document.querySelector(".map-frame");
const orderForm = document.querySelector("form.order");
const view = { x: 0, y: 0, zoom: 1 }; // the middle, and pixels to a unit of the map
let svg, pins, bounds, pinZoom;
let leaders = []; // from a force that has been moved aside to where it is
let route = [];
let reach = [];
let pickForOrder = () => false;
let coast;

// The view

function adopt(drawn) {
    svg = drawn;
    const [x, y, width, height] = svg.dataset.bounds.split(" ").map(Number);
    bounds = { x, y, width, height };
    pins = [...svg.querySelectorAll(".pin")];
    pinZoom = 0;
    drawCoast(svg.querySelector("use"));
}

// Not every browser's content security policy lets a <use> reach into another file.
async function drawCoast(use) {
    coast ??= fetch(use.getAttribute("href")).then((response) => response.text());
    const drawn = new DOMParser().parseFromString(await coast, "image/svg+xml").getElementById("coast");
    if (drawn) use.replaceWith(drawn);
}

// Another campaign at the same address has another theatre.
const viewKey = () => `view ${svg.dataset.bounds}`;

function zoomToFit(box) {
    return Math.min(frame.clientWidth / box.width, frame.clientHeight / box.height);
}

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

// The viewer's forces always show, so where they would hide each other they make a column.
function spreadOwnPins() {
    const taken = [];
    leaders = [];
    const own = pins.filter((pin) => pin.matches(".own")).sort((a, b) => a.dataset.y - b.dataset.y);
    for (const pin of own) {
        const { x, y, width, height } = pin.getBBox();
        const box = { left: pin.dataset.x * view.zoom + x, top: pin.dataset.y * view.zoom + y, width, height };
        const start = box.top;
        const hides = (other) =>
            box.left < other.left + other.width && other.left < box.left + width &&
            box.top < other.top + other.height && other.top < box.top + height;
        for (let other; (other = taken.find(hides)); ) box.top = other.top + other.height + 1;
        taken.push(box);
        const [x2, y2] = [box.left + width / 2, box.top + height / 2].map((pixels) => pixels / view.zoom);
        if (box.top !== start) leaders.push({ class: "leader", x1: pin.dataset.x, y1: pin.dataset.y, x2, y2 });
        pin.setAttribute("transform", `${pin.getAttribute("transform")} translate(0 ${box.top - start})`);
    }
}

function placePins() {
    for (const pin of pins) {
        const { x, y, zoom } = pin.dataset;
        pin.setAttribute("transform", `translate(${x} ${y}) scale(${1 / view.zoom})`);
        pin.setAttribute("display", view.zoom < Number(zoom) ? "none" : "inline");
    }
    spreadOwnPins();
    pinZoom = view.zoom;
    drawRoute();
}

// A view stays on the map, and one that is wider than the map has the map in its middle.
function confine(middle, span, start, length) {
    const margin = Math.min(span, length) / 2;
    return clamp(middle, start + margin, start + length - margin);
}

function draw() {
    const width = frame.clientWidth / view.zoom;
    const height = frame.clientHeight / view.zoom;
    view.x = confine(view.x, width, bounds.x, bounds.width);
    view.y = confine(view.y, height, bounds.y, bounds.height);
    svg.setAttribute("viewBox", `${view.x - width / 2} ${view.y - height / 2} ${width} ${height}`);
    if (pinZoom !== view.zoom) placePins();
    sessionStorage.setItem(viewKey(), JSON.stringify(view));
}

function showBox(box) {
    view.x = box.x + box.width / 2;
    view.y = box.y + box.height / 2;
    view.zoom = zoomToFit(box);
    draw();
}

// Keeps the point under (clientX, clientY) where it is; by default, the middle.
function zoomBy(factor, clientX, clientY) {
    const box = frame.getBoundingClientRect();
    const right = clientX === undefined ? 0 : clientX - box.left - box.width / 2;
    const down = clientY === undefined ? 0 : clientY - box.top - box.height / 2;
    const zoom = clamp(view.zoom * factor, zoomToFit(bounds), CLOSEST);
    view.x += right / view.zoom - right / zoom;
    view.y += down / view.zoom - down / zoom;
    view.zoom = zoom;
    draw();
}

function panBy(right, down) {
    view.x += right / view.zoom;
    view.y += down / view.zoom;
    draw();
}

// A place's key, or "force:" and that of a force on the road.
function whereIs(key) {
    const [place, force] = key.split(":").map((part) => CSS.escape(part));
    const selector = force ? `[data-force="${force}"]` : `.place[data-place="${place}"]`;
    const pin = svg.querySelector(selector)?.closest(".pin");
    return pin && { x: Number(pin.dataset.x), y: Number(pin.dataset.y) };
}

function closeIn(place) {
    const point = whereIs(place);
    if (!point) return;
    const gaps = [...svg.querySelectorAll(".place")].map((other) => whereIs(other.dataset.place))
        .map(({ x, y }) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y))).sort((a, b) => a - b);
    const across = Math.max(NEAR_UNITS, 2.6 * (gaps[NEIGHBOURS] ?? 0));
    Object.assign(view, point, { zoom: zoomToFit({ width: across, height: across }) });
    draw();
}

// The whole theatre is too small on a phone, which opens among the viewer's forces instead: close
// enough to show them all, if they are together.
function showForces() {
    const counters = [...svg.querySelectorAll("[data-force]")];
    if (counters.length === 0) return;
    const points = counters.map((counter) => whereIs(counter.dataset.place));
    const along = (axis) => points.map((point) => point[axis]).sort((a, b) => a - b);
    const [xs, ys] = [along("x"), along("y")];
    const [width, height] = [xs, ys].map((all) => all.at(-1) - all[0] + MARGIN_UNITS);
    showBox({ x: xs[0] - MARGIN_UNITS / 2, y: ys[0] - MARGIN_UNITS / 2, width, height });
    const middle = points.length >> 1;
    if (view.zoom < PHONE_ZOOM) Object.assign(view, { x: xs[middle], y: ys[middle], zoom: PHONE_ZOOM });
}

// Fingers, mouse and keys

function watchPointers() {
    const pointers = new Map();
    let travelled = 0;
    frame.addEventListener("pointerdown", (event) => {
        if (event.target.closest("button")) return;
        if (pointers.size === 0) travelled = 0;
        pointers.set(event.pointerId, event);
    });
    window.addEventListener("pointermove", (event) => {
        const last = pointers.get(event.pointerId);
        if (!last) return;
        pointers.set(event.pointerId, event);
        const [right, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
        travelled += Math.hypot(right, down);
        const other = [...pointers.values()].find((held) => held !== event);
        if (!other) return panBy(right, down);
        const gap = (end) => Math.hypot(end.clientX - other.clientX, end.clientY - other.clientY);
        zoomBy(gap(event) / Math.max(gap(last), 1), other.clientX, other.clientY);
    });
    for (const type of ["pointerup", "pointercancel"])
        window.addEventListener(type, (event) => pointers.delete(event.pointerId));
    frame.addEventListener("click", (event) => travelled < DRAG_PIXELS && pick(event));
    frame.addEventListener("wheel", (event) => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
        zoomBy(Math.exp(-pixels / 400), event.clientX, event.clientY);
    }, { passive: false });
}

function watchKeys() {
    const keys = {
        ArrowLeft: () => panBy(-80, 0),
        ArrowRight: () => panBy(80, 0),
        ArrowUp: () => panBy(0, -80),
        ArrowDown: () => panBy(0, 80),
        "+": () => zoomBy(ZOOM_STEP),
        "=": () => zoomBy(ZOOM_STEP),
        "-": () => zoomBy(1 / ZOOM_STEP),
        0: () => showBox(bounds),
    };
    frame.addEventListener("keydown", (event) => {
        if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        keys[event.key]();
    });
}

function addButtons() {
    const row = element("div", { class: "map-buttons" });
    for (const [sign, title, act] of [
        ["+", "Zoom in", () => zoomBy(ZOOM_STEP)],
        ["−", "Zoom out", () => zoomBy(1 / ZOOM_STEP)],
        ["All", "Show all the theatre", () => showBox(bounds)],
    ])
        row.append(button(sign, act, { "aria-label": title, title }));
    frame.append(row);
}

// Pointing at things

// A finger is wider than a place's symbol, so a near miss counts. So does the green ring of a place
// that is too small to be drawn.
function placeNear({ clientX, clientY }) {
    let [nearest, least] = [null, REACH_PIXELS];
    for (const place of svg.querySelectorAll(".pin .place")) {
        const key = place.dataset.place;
        if (place.closest(".pin").getAttribute("display") === "none" && !reach.includes(key)) continue;
        const { x, y } = DOMPoint.fromPoint(whereIs(key)).matrixTransform(svg.getScreenCTM());
        const distance = Math.hypot(x - clientX, y - clientY);
        if (distance < least) [nearest, least] = [place, distance];
    }
    return nearest;
}

function pick(event) {
    if (event.target.closest("button")) return;
    const symbol = event.target.closest(".pin :is([data-place], [data-battle], [data-lake], [data-tribe])") ?? placeNear(event);
    if (!symbol || pickForOrder(symbol)) return;
    const picked = symbol.dataset;
    const url = new URL(picked.battle ? frame.dataset.battlePage : frame.dataset.showPage, location);
    const key = picked.battle ?? picked.force ?? picked.place ?? picked.lake ?? picked.tribe;
    url.searchParams.set(picked.battle ? "id" : "key", key);
    const kind = ["force", "place", "lake", "tribe"].find((each) => picked[each]);
    if (!picked.battle) url.searchParams.set("kind", kind);
    location.assign(url);
}

function drawRoute() {
    const points = route.map(whereIs).filter(Boolean);
    const shape = (tag, attributes) => element(tag, attributes, "", SVG);
    const ends = points.length > 1 ? [points[0], points.at(-1)] : points;
    svg.querySelector(".overlay").replaceChildren(
        ...leaders.map((line) => shape("line", line)),
        ...reach.map(whereIs).filter(Boolean).map(({ x, y }) => shape("circle", { class: "reach", cx: x, cy: y, r: 10 / view.zoom })),
        shape("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
        ...ends.map(({ x, y }) => shape("circle", { cx: x, cy: y, r: 14 / view.zoom })));
}

// A route that begins out of sight is brought into it.
function showRoute(places, reached) {
    [route, reach] = [places, reached];
    const start = places.length > 0 && whereIs(places[0]);
    const hidden = start && (Math.abs(start.x - view.x) * view.zoom > frame.clientWidth / 2 ||
                             Math.abs(start.y - view.y) * view.zoom > frame.clientHeight / 2);
    if (hidden && places.length === 1) closeIn(places[0]);
    drawRoute();
}

// The replay

async function showMonth(month, signal) {
    const url = new URL(frame.dataset.part, location);
    url.searchParams.set("month", month);
    const response = await fetch(url, { signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const drawn = page.querySelector("svg.map");
    if (!drawn) throw new Error(response.statusText);
    svg.replaceWith(drawn);
    adopt(drawn);
    draw();
}

function addSlider(form) {
    const months = [...form.elements.month.options];
    const slider = element("input", {
        type: "range", min: 0, max: months.length - 1, "aria-label": "Month shown",
        value: form.elements.month.selectedIndex,
    });
    const shown = element("output", {}, months[slider.value].text);
    let loading;
    slider.addEventListener("input", () => {
        const month = months[slider.value];
        shown.textContent = month.text;
        slider.setAttribute("aria-valuetext", month.text);
        loading?.abort();
        loading = new AbortController();
        showMonth(month.value, loading.signal).catch((fault) => {
            if (fault.name !== "AbortError") shown.textContent = `${month.text} did not load`;
        });
    });
    form.replaceChildren(element("span", {}, "Replay"), slider, shown);
}

function start() {
    frame.classList.add("live");
    adopt(frame.querySelector("svg.map"));
    const remembered = JSON.parse(sessionStorage.getItem(viewKey()));
    showBox(bounds);
    if (remembered) Object.assign(view, remembered);
    else if (frame.clientWidth < PHONE_PIXELS && !frame.dataset.around) showForces();
    if (frame.dataset.around) closeIn(frame.dataset.around);
    zoomBy(1);
    new ResizeObserver(() => zoomBy(1)).observe(frame);
    watchPointers();
    watchKeys();
    addButtons();
    const replay = document.querySelector("form.replay");
    if (replay) addSlider(replay);
    if (!orderForm) return;
    pickForOrder = watchPointing(orderForm, frame);
    watchOrderForm(orderForm, showRoute);
}

if (frame) start();
