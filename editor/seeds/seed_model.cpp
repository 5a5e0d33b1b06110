#include "editor/seeds/seed_model.h"

#include "core/base/guarded.h"
#include "core/search/search.h"
#include "editor/seeds/seed_look.h"

namespace mapwright {

SeedModel::SeedModel()
{
    m_pool.setMaxThreadCount(1);
    connect(&m_pictures, &SeedPictures::drawn, this, &SeedModel::pictureDrawn);
}

SeedModel::~SeedModel()
{
    if (m_isStopped)
        *m_isStopped = true;
    m_pool.waitForDone();
}

void SeedModel::start(const SearchSpace& space, const QList<Candidate>& candidates, int columns)
{
    stop();
    beginResetModel();
    ++m_searchNumber;
    m_space = std::make_shared<SearchSpace>(space);
    m_candidates = candidates;
    m_columns = columns;
    m_results.clear();
    m_failure.clear();
    m_pictures.reset(m_space);
    endResetModel();
    resume();
}

void SeedModel::include(const QList<Candidate>& candidates)
{
    const qsizetype oldCount = m_candidates.size();
    for (const Candidate& candidate : candidates) {
        if (!m_candidates.contains(candidate))
            m_candidates.append(candidate);
    }
    if (m_candidates.size() > oldCount && (isRunning() || m_results.size() == oldCount)) {
        stop();
        resume();
    }
}

void SeedModel::followLevelInUse(const SearchSpace& space)
{
    QList<qsizetype> places;
    for (qsizetype place = 0; place < m_results.size(); ++place) {
        const auto isInUse = [&](const Recipe& recipe) {
            return m_candidates[place].appliedTo(recipe) == recipe;
        };
        if (isInUse(m_space->level().recipe) || isInUse(space.level().recipe))
            places.append(place);
    }
    const bool wasRunning = isRunning();
    stop();
    m_space = std::make_shared<SearchSpace>(space);
    m_pictures.update(m_space, places);
    m_pool.start([this, places, space = m_space, candidates = m_candidates,
                  search = m_searchNumber] {
        for (const qsizetype place : places) {
            SeedResult result{candidates[place]};
            result.values.resize(space->metrics().size());
            try {
                guarded([&] { result = space->judge(result.candidate); });
            } catch (const Error& error) {
                result.reason = error.message();
            }
            QMetaObject::invokeMethod(this, [this, place, result, search] {
                if (search != m_searchNumber)
                    return;
                m_results[place] = result;
                const QModelIndex changed = index(int(place / m_columns), int(place % m_columns));
                emit dataChanged(changed, changed);
                emit progressed();
            });
        }
    });
    if (wasRunning)
        resume();
    emit pictureDrawn();
}

void SeedModel::stop()
{
    if (!isRunning())
        return;
    *std::exchange(m_isStopped, nullptr) = true;
    emit progressed();
}

void SeedModel::resume()
{
    if (isRunning() || m_results.size() == m_candidates.size() || !m_failure.isEmpty())
        return;
    m_isStopped = std::make_shared<std::atomic<bool>>(false);
    m_pool.start([this, space = m_space, rest = m_candidates.mid(m_results.size()),
                  isStopped = m_isStopped] {
        const auto report = [&](const std::function<void()>& news) {
            QMetaObject::invokeMethod(this, [isStopped, news] {
                if (!*isStopped)
                    news();
            });
        };
        const auto take = [&](const QList<SeedResult>& results) {
            if (!results.isEmpty())
                report([this, results] { append(results); });
            return !*isStopped;
        };
        QString failure;
        try {
            if (!*isStopped)
                guarded([&] { search(*space, rest, usualThreadCount(space->level().size), take); });
        } catch (const Error& error) {
            failure = error.message();
        }
        report([this, failure] {
            m_failure = failure;
            stop();
        });
    });
    emit progressed();
}

void SeedModel::append(const QList<SeedResult>& results)
{
    const int oldRows = rowCount();
    const bool wasLastRowFull = m_results.size() % m_columns == 0;
    const int rows = int((m_results.size() + results.size() + m_columns - 1) / m_columns);
    if (rows > oldRows)
        beginInsertRows({}, oldRows, rows - 1);
    m_results += results;
    if (rows > oldRows)
        endInsertRows();
    if (!wasLastRowFull)
        emit dataChanged(index(oldRows - 1, 0), index(oldRows - 1, m_columns - 1));
    emit progressed();
}

const SeedPicture* SeedModel::picture(qsizetype place)
{
    const SeedResult& result = m_results.at(place);
    return result.verdict == SeedVerdict::NotGenerated
               ? nullptr
               : m_pictures.picture(place, result.candidate);
}

int SeedModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int((m_results.size() + m_columns - 1) / m_columns);
}

int SeedModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columns;
}

QVariant SeedModel::data(const QModelIndex& index, int role) const
{
    const int place = index.row() * m_columns + index.column();
    if (!index.isValid() || place >= m_results.size())
        return {};
    switch (role) {
    case placeRole:
        return place;
    case Qt::DisplayRole:
        return seedTitle(m_results[place].candidate.seed);
    case Qt::AccessibleDescriptionRole:
        return verdictName(m_results[place].verdict, m_results[place].goal);
    default:
        return {};
    }
}

} // namespace mapwright
