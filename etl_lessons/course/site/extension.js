// A JupyterLab extension, in the shape that its bundler gives one. It does for the browser edition
// what the server does for an installed one: course/saving.py, and opening at a lesson.
(() => {
  const page = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const { firstLesson, widgetView, hasStill } = page.etlLessons;

  function withoutViews(notebook) {
    const copy = structuredClone(notebook);
    for (const output of copy.cells.flatMap((cell) => cell.outputs ?? [])) {
      if (output.metadata?.[hasStill]) delete output.data[widgetView];
    }
    return copy;
  }

  function activate(app) {
    const contents = app.serviceManager.contents;
    const save = contents.save.bind(contents);
    contents.save = (path, model, ...more) => {
      const isNotebook = model?.type === "notebook" && model.content?.cells;
      return save(path, isNotebook ? { ...model, content: withoutViews(model.content) } : model, ...more);
    };

    const isLink = new URL(location.href).searchParams.has("path");
    app.restored.then(() => {
      const hasDocument = [...app.shell.widgets("main")].some((widget) => widget.context);
      if (!isLink && !hasDocument) app.commands.execute("docmanager:open", { path: firstLesson });
    });
  }

  const plugin = { id: "etl-lessons:site", autoStart: true, activate };
  (window._JUPYTERLAB ??= {})["etl-lessons"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
