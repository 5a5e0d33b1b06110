#include "core/base/tr.h"
#include "core/search/statistics.h"
#include "editor/cli/console.h"
#include "editor/cli/progress_line.h"
#include "editor/cli/recipe_options.h"
#include "editor/cli/result_printer.h"

namespace mapwright::cli {

namespace {

/// Results are kept in memory only for sorting.
constexpr int maxSortedResults = 1'000'000;
constexpr int maxSearchThreads = 256;
/// Each thread holds a level.
constexpr qint64 maxCellsOfThreads = qint64{1} << 29;

std::optional<int> askedCount(const Arguments& args, const QString& option, int maximum)
{
    const std::optional<QString> text = args.text(option);
    if (!text)
        return std::nullopt;
    const int count = text->toInt();
    if (count < 1 || count > maximum)
        throw Error(Tr::tr("%1 must be %2, not \"%3\"")
                        .arg("--" + option,
                             Tr::tr("a whole number from %1 to %2").arg(1).arg(maximum), *text));
    return count;
}

SeedQuery askedQuery(const Arguments& args, const QList<MetricInfo>& metrics)
{
    SeedQuery query{.isPlayableOnly = args.has("playable"), .isAscending = args.has("ascending")};
    for (const QString& condition : args.texts("where"))
        query.conditions.append(Condition::parse(condition, metrics));
    if (const std::optional<QString> key = args.text("sort"))
        query.sortMetric = requireMetric(metrics, *key);
    else if (query.isAscending)
        throw Error(Tr::tr("--ascending needs --sort METRIC"));
    return query;
}

Exit runSearch(const Arguments& args)
{
    const std::optional<SeedRange> seeds = requestedSeeds(args);
    if (!seeds)
        throw Error(Tr::tr("Name the seeds to try with --seeds A..B"));
    const std::optional<int> top = askedCount(args, "top", maxSortedResults);
    const std::optional<int> threads = askedCount(args, "threads", maxSearchThreads);
    if (args.has("sort") && !top && seeds->span() >= maxSortedResults)
        throw Error(Tr::tr("Sorting more than %1 seeds needs --top K").arg(maxSortedResults));

    const GeneratorRegistry generators = loadGenerators();
    const Source opened = openAdjustedSource(args, generators);
    const QSize size = opened.level().size;
    if (const qint64 most = maxCellsOfThreads / size.width() / size.height(); threads > most)
        throw Error(Tr::tr("For a level of %1×%2 cells, --threads can be at most %3")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(most));
    SearchSpace space(opened.project, opened.level(), generators);
    space.generateTogether(opened.together);
    const SeedQuery query = askedQuery(args, space.metrics());

    ResultPrinter printer(space, query, seeds->last, args.has("json"));
    ProgressLine progress(double(seeds->span()) + 1);
    Shortlist best(query, top.value_or(maxSortedResults));
    VerdictCounts tried;
    qint64 matches = 0;
    const auto take = [&](const QList<SeedResult>& results) {
        for (const SeedResult& result : results) {
            tried.add(result);
            if (!query.matches(result))
                continue;
            ++matches;
            if (query.sortMetric) {
                best.add(result);
                continue;
            }
            progress.clear();
            printer.add(result);
            if (matches == top)
                return false;
        }
        progress.show(tried.total());
        return true;
    };
    search(space, *seeds, threads.value_or(defaultThreadCount(space.level().size)), take);

    progress.clear();
    for (const SeedResult& result : best.sorted())
        printer.add(result);
    printer.finish();
    if (!args.has("json")) {
        printMessage(Tr::tr("%1 of %n seed(s) match.", nullptr, int(tried.total())).arg(matches) +
                     u' ' + countsText(tried));
    }
    return Exit::Done;
}

} // namespace

Command searchCommand()
{
    const QList<QCommandLineOption> own{
        {"seeds", Tr::tr("The seeds to try, both ends included. Required."), "A..B"},
        {"where",
         Tr::tr("List only the seeds for which this holds, such as 'path_length>=80'; may be "
                "repeated. The signs are >= <= > < = and !=."),
         "CONDITION"},
        {"playable", Tr::tr("List only the seeds whose level passes its checks.")},
        {"sort",
         Tr::tr("Sort by a metric, highest first: regions, walkable, openness, path_length, "
                "path_cost, dead_ends, loops, choke_points, rooms or an entity type's key."),
         "METRIC"},
        {"ascending", Tr::tr("Sort lowest first.")},
        {"top", Tr::tr("List only the first K. Without --sort, the search ends there."), "K"},
        {"threads", Tr::tr("How many seeds to try at once. Default: one for each core."), "N"}};
    return {"search",
            Tr::tr("Try many seeds, and list them with their metrics."),
            {sourceOperand()},
            own + recipeOptions() + QList{jsonOption(), levelOption()},
            runSearch};
}

} // namespace mapwright::cli
