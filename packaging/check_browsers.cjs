// Checks the phones' page against MDN's compatibility data. `launch.py --check` runs it with npx.
//
// A script may use a newer member with `?.`, or if it tests for it with `in` or `if (!navigator.name)`.
// A style sheet may use a newer feature only inside @supports.

const fs = require("node:fs");
const path = require("node:path");

const packages = process.env.PATH.split(path.delimiter).map((folder) => path.dirname(folder));
const [acorn, data, ts] = ["acorn", "@mdn/browser-compat-data", "typescript"].map((name) =>
  require(require.resolve(name, { paths: packages })),
);

const OLDEST = { safari_ios: 15.4, chrome_android: 108, samsunginternet_android: 21, firefox_android: 110 };
// A browser that lacks one of these loses nothing that matters.
const HARMLESS = new Set(["cursor", "user-select", "hyphens", "overscroll-behavior", "text-wrap", "::-webkit-inner-spin-button"]);
const FOLDER = path.join(__dirname, "..", "resources", "phone");
const files = (suffix) => fs.readdirSync(FOLDER).filter((name) => name.endsWith(suffix)).map((name) => path.join(FOLDER, name));

function check(file, name, feature) {
  if (!feature?.__compat || HARMLESS.has(name)) return;
  const lacking = Object.entries(OLDEST).filter(([browser, oldest]) => {
    const entries = [feature.__compat.support[browser]].flat().filter((each) => !each.flags && !each.prefix && !each.alternative_name);
    return !entries.some((each) => Number.parseFloat(String(each.version_added).replace("≤", "")) <= oldest);
  });
  if (!lacking.length) return;
  console.error(`${path.basename(file)}: ${name} is missing from ${lacking.map((each) => each.join(" ")).join(", ")}.`);
  process.exitCode = 1;
}

function checkStyles(file) {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const text = fs.readFileSync(file, "utf8").replace(/\/\*.*?\*\//gs, "").replace(/^@supports.*?^}/gms, "");
  for (const [, name, value] of text.matchAll(/[{;]\s*([\w-]+):\s([^;]*)/g)) {
    check(file, name, properties[name]);
    for (const word of HARMLESS.has(name) ? [] : value.split(/[\s,]+/)) check(file, `${name}: ${word}`, properties[name]?.[word]);
  }
  for (const [whole, name] of text.matchAll(/::?([a-z-]+)/g)) check(file, whole, selectors[name]);
  for (const [whole, name] of text.matchAll(/@([a-z-]+)/g)) check(file, whole, atRules[name]);
  for (const [, name] of text.matchAll(/([a-z-]+)\(/g)) check(file, `${name}()`, types[name] ?? types.color[name]);
  for (const [, unit] of text.matchAll(/\d([a-z]+)\b/g)) check(file, unit, types.length[unit.startsWith("cq") ? "container_query_length_units" : unit]);
  if (text.includes("&")) check(file, "nesting", selectors.nesting);
}

function checkScripts(scripts) {
  const program = ts.createProgram(scripts, { allowJs: true, checkJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();
  const isBuiltIn = (node) => checker.getSymbolAtLocation(node)?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  const namesOf = (type) => (type.types ? type.types.flatMap(namesOf) : [type.symbol?.name ?? "", ...((type.target ?? type).getBaseTypes() ?? []).flatMap(namesOf)]);
  for (const file of scripts) {
    const source = program.getSourceFile(file);
    const lines = source.text.split("\n");
    const tested = [...source.text.matchAll(/if \(!(navigator\.\w+)\)/g)].map((match) => match[1]);
    const visit = (node) => {
      ts.forEachChild(node, visit);
      if (!ts.isIdentifier(node) || !isBuiltIn(node)) return;
      const name = node.text;
      const line = lines[source.getLineAndCharacterOfPosition(node.getStart()).line];
      if ([`${name}?.`, `?.${name}`, `"${name}" in `, ...tested].some((test) => line.includes(test))) return;
      if (node.parent.name !== node) return check(file, name, data.api[name] ?? data.api.Window[name] ?? data.javascript.builtins[name]);
      if (!ts.isPropertyAccessExpression(node.parent)) return;
      const { expression } = node.parent;
      const owners = [expression.getText(), ...namesOf(checker.getApparentType(checker.getTypeAtLocation(expression)))];
      for (const owner of new Set(owners.map((each) => each.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, "")))) {
        const members = data.api[owner] ?? data.javascript.builtins[owner];
        check(file, `${owner}.${name}`, members?.[name] ?? members?.[`${name}_static`]);
      }
    };
    visit(source);
    // support.js must run in the browsers that it turns away.
    const isSupport = path.basename(file) === "support.js";
    acorn.parse(source.text, isSupport ? { ecmaVersion: 5 } : { ecmaVersion: 2021, sourceType: "module" });
    if (/\(\?<[=!]/.test(source.text)) check(file, "lookbehind", data.javascript.regular_expressions.lookbehind_assertion);
  }
}

files(".css").forEach(checkStyles);
checkScripts(files(".js"));
