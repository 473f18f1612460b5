// bench_compiler WORK_FOLDER [MEASURE]: the folder is one that prepare.sh has filled.

#include "bench/compiler/measures.h"

int main(int argc, char** argv) try {
    using namespace bench;
    if (argc < 2)
        throw std::runtime_error(
            "usage: bench_compiler WORK_FOLDER "
            "[peers|npm|assetpack|edits|rebuilds|watch|aseprite|threads|options|scale|index|fonts|sounds|"
            "loading]");
    const fs::path work = fs::absolute(argv[1]);
    const fs::path assetc = fs::absolute(argv[0]).parent_path() / "assetc";
    std::vector<Corpus> corpora;
    for (const char* name : {"pingus", "creatures", "objects", "wesnoth"})
        corpora.push_back({name, work / "corpora" / name, assetc});

    const auto wanted = [&](std::string_view measure) { return argc < 3 || argv[2] == measure; };
    if (wanted("sounds")) measure_sounds(corpora[2]);
    if (wanted("peers")) compare_with_peers(corpora, work);
    if (wanted("npm")) compare_npm_compiler(corpora, work);
    if (wanted("assetpack")) compare_with_assetpack(corpora, work);
    if (wanted("edits")) measure_edits(corpora[3]);
    if (wanted("rebuilds")) measure_large_rebuilds(work, assetc);
    if (wanted("watch")) measure_watching(corpora[3]);
    if (wanted("aseprite")) measure_aseprite(work, assetc);
    if (wanted("threads")) measure_threads(corpora);
    if (wanted("options")) measure_options(corpora[1]);
    if (wanted("scale")) measure_scale(work, assetc);
    if (wanted("index")) measure_index(work, assetc);
    if (wanted("fonts")) compare_font_baking(work, assetc);
    // Last, because a child's peak memory counts from this process's own.
    if (wanted("loading")) compare_page_loading(corpora);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
