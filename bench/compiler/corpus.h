#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "assetrt/pack.h"
#include "bench/compiler/process.h"
#include "bench/row.h"

namespace bench {

/// A folder with sources in its art/, and the outputs of all sides beside that.
struct Corpus {
    std::string name;
    fs::path folder;
    fs::path assetc;  ///< The program.

    fs::path log() const { return folder / "log"; }
    fs::path pack_path() const { return folder / "out" / "art.apak"; }
    Command build(const Command& more = {}) const;
    assetrt::Pack pack() const;

    /// Of a build with no cache to start from.
    Cost cold_build(int runs, const Command& more = {}) const;

    /// The source at that share of the list of names.
    fs::path source_at(double share) const;
};

/// What both sides must agree on.
struct Answer {
    std::size_t sprites = 0;
    double trimmed_area = 0;
};

struct PackFacts {
    Answer answer;
    double megabytes = 0;
    double pages = 0;
    double page_area = 0;
    double occupancy = 0;  ///< In percent.
    double texture_mb = 0;
};

PackFacts facts_of(const assetrt::Pack& pack);

/// Changes the colour of an image's visible pixels, and puts the file back when it goes.
class Repainted {
public:
    explicit Repainted(fs::path image) : image_(std::move(image)), original_(read_text(image_)) {}
    ~Repainted();
    Repainted(const Repainted&) = delete;
    Repainted& operator=(const Repainted&) = delete;

    /// Saves a version unlike any before, here or under another name.
    void save(const fs::path& as = {});

private:
    fs::path image_;
    std::string original_;
    int version_ = 0;
};

/// The same measure over several corpora.
struct Series {
    Row summary;             ///< With the target for the geometric mean.
    double each_target = 0;  ///< If not 0, the target for each corpus.
    std::vector<Row> rows;

    void add(const Corpus& corpus, double ours, double theirs);
    void print() const;
};

}  // namespace bench
