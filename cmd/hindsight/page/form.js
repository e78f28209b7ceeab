// The form that covers the game until the player joins. Whatever a server or a link says goes in as text, never as HTML.

/** @typedef {{name: string, map: string, mode: string, players: number, max_players: number, password: boolean, hash?: string}} Info */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {Info | null} info is null on a static host */
export function describe(info) {
  element("fields").hidden = false;
  element("server").hidden = !info;
  element("tour").hidden = !!info;
  element("password-row").hidden = !info?.password;
  control("play").value = info ? "join" : "bots";
  element("play").textContent = info ? "Play" : "Play against bots";
  if (info) {
    element("server-name").textContent = info.name;
    element("server-match").textContent = `${info.mode} on ${info.map}  ·  ${info.players} of ${info.max_players} players`;
  }
}

/** @param {string} step @param {number} done from 0 to 1 */
export function progress(step, done) {
  element("step").textContent = step;
  element("progress").setAttribute("value", String(done));
}

/** @param {string} problem is empty for none */
export function tell(problem) {
  element("problem").hidden = !problem;
  element("problem").textContent = problem.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
  element("trust").hidden = !problem.includes("forget_key");
}

/** @param {string} problem is why the game cannot run */
export function fail(problem) {
  show();
  tell(problem);
  element("fields").hidden = true;
  element("cover").className = "";
}

/** @param {string} name */
export function setName(name) {
  control("name").value = name;
}

/** @param {string} savedName is used unless the link or the player has given one */
export function enable(savedName) {
  if (!control("name").value) {
    setName(savedName);
    control("name").select();
  }
  control("buttons").disabled = false;
  element("loading").hidden = true;
  element("cover").className = "loaded";
}

/** @param {boolean} [forPassword] */
export function show(forPassword) {
  element("cover").hidden = false;
  control(forPassword ? "password" : "name").select();
}

export function hide() {
  tell("");
  element("cover").hidden = true;
}

/** @param {(button: string, name: string, password: string) => void} enter */
export function onSubmit(enter) {
  element("form").addEventListener("submit", (event) => {
    event.preventDefault();
    enter(/** @type {HTMLButtonElement} */ (event.submitter).value, control("name").value.trim(), control("password").value);
  });
}

export function submit() {
  element("play").click();
}
