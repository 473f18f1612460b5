// Emscripten takes the first wait of `main` for its end, and drops what it really returns. This exits with that.

addToLibrary({
  $exitWithMain__deps: ['$addOnPostRun', '$exitJS', '$handleException'],
  $exitWithMain__postset: 'addOnPostRun(exitWithMain);',
  $exitWithMain: () => {
    if (Asyncify.currData) Asyncify.whenDone().then((status) => exitJS(status, true)).catch(handleException);
  },
});
