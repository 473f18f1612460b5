#include <sys/wait.h>

#include <csignal>
#include <ctime>
#include <thread>

#include "bench/compiler/measures.h"
#include "system/file.h"

namespace bench {
namespace {

using namespace std::chrono_literals;

class WatchProcess {
public:
    explicit WatchProcess(const Corpus& corpus)
        : pack_(corpus.pack_path().string()), id_(start(corpus.build({"--watch"}), corpus.log())) {
        wait_until_idle();
    }
    ~WatchProcess() {
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }
    WatchProcess(const WatchProcess&) = delete;
    WatchProcess& operator=(const WatchProcess&) = delete;

    double ms_to_new_pack(const std::function<void()>& save) const {
        const assetc::FileStamp before = stamp();
        save();
        const double saved = now_ms();
        while (stamp() == before) {
            if (now_ms() > saved + 10'000) throw std::runtime_error("the watch missed a save");
            std::this_thread::sleep_for(200us);
        }
        const double ms = now_ms() - saved;
        wait_until_idle();
        return ms;
    }

    double processor_ms() const {
        clockid_t clock{};
        timespec time{};
        if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &time) != 0)
            throw std::runtime_error("the watch has ended");
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
    }

private:
    // Gives up after a while, so that a watch which never rests shows in the figures.
    void wait_until_idle() const {
        for (int waits = 0; waits < 10; ++waits) {
            const double before = processor_ms();
            std::this_thread::sleep_for(300ms);
            if (processor_ms() - before < 0.3) return;
        }
    }

    assetc::FileStamp stamp() const { return assetc::file_info(pack_).value().stamp; }

    std::string pack_;
    int id_;
};

}  // namespace

void measure_watching(const Corpus& corpus) {
    const double cold = corpus.cold_build(7).ms;
    std::vector<fs::path> sources;
    for (int tenths = 1; tenths <= 9; ++tenths) sources.push_back(corpus.source_at(tenths / 10.0));
    const WatchProcess watch(corpus);

    std::vector<double> repainted;
    std::vector<double> added;
    for (const fs::path& source : sources) {
        std::optional<Repainted> sprite(source);
        repainted.push_back(watch.ms_to_new_pack([&] { sprite->save(); }));
        const fs::path copy = fs::path(source).replace_extension("new.png");
        added.push_back(watch.ms_to_new_pack([&] { sprite->save(copy); }));
        watch.ms_to_new_pack([&] {
            fs::remove(copy);
            sprite.reset();
        });
    }
    const auto print_latency = [&](const std::string& save, const std::vector<double>& times) {
        print({"In watch mode, from " + save + " to the new pack: " + corpus.name, "a cold build", "ms",
               median(times), cold, Goal::at_most, 0.1});
    };
    print_latency("repainting a sprite", repainted);
    print_latency("adding a sprite", added);

    std::this_thread::sleep_for(1s);  // The last edit is followed by a scan that checks it.
    const double busy = watch.processor_ms();
    const double begun = now_ms();
    std::this_thread::sleep_for(5s);
    print({"Processor time of an idle watch: " + corpus.name, "the time that passed", "ms",
           watch.processor_ms() - busy, now_ms() - begun, Goal::at_most, 0.001});
}

}  // namespace bench
