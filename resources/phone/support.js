// Tells a guest whose browser is too old for the page. It is in ES5, so that it runs in such a browser.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrow functions.
// biome-ignore-all lint/complexity/useOptionalChain: ES5 has no optional chains.

(function () {
  // Of all that the page needs, these came last to Safari, Chrome and Firefox.
  if (window.CSS && CSS.supports("height", "1dvh") && "HTMLDialogElement" in window) return;

  var sentence = document.createElement("p");
  sentence.id = "unsupported";
  sentence.setAttribute("role", "alert");
  document.body.textContent = "";
  document.body.appendChild(sentence);

  var request = new XMLHttpRequest();
  function ask() {
    request.open("GET", "words.json");
    request.send();
  }
  request.onerror = function () {
    setTimeout(ask, 1000);
  };
  request.onload = function () {
    var catalogues = JSON.parse(request.responseText);
    var codes = Object.keys(catalogues);
    var languages = codes.map(function (code) {
      return code.split("_")[0];
    });
    var known = (navigator.languages || [navigator.language])
      .map(function (tag) {
        return codes[languages.indexOf(tag.split("-")[0])];
      })
      .filter(Boolean);
    var language = known[0] || "en";
    document.documentElement.lang = language.replace("_", "-");
    sentence.textContent = catalogues[language].tooOld;
  };
  ask();
})();
