#include "editor/features/seeds/seed_model.h"

#include "core/base/guarded.h"
#include "core/search/search.h"
#include "editor/features/seeds/seed_look.h"

namespace mapwright {

SeedModel::SeedModel()
    : m_search(
          [this](const auto& outcome) {
              m_failure = outcome.failure;
              emit progressed();
          },
          &m_pool),
      m_update([this](const auto& outcome) { replace(outcome.result); }, &m_pool)
{
    m_pool.setMaxThreadCount(1);
    connect(&m_pictures, &SeedPictures::drawn, this, &SeedModel::pictureDrawn);
}

void SeedModel::start(const SearchSpace& space, const QList<Candidate>& candidates, int columns)
{
    stop();
    beginResetModel();
    m_update.cancel();
    m_outdatedPlaces.clear();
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
    m_outdatedPlaces.unite({places.cbegin(), places.cend()});
    m_update.start([outdated = m_outdatedPlaces, space = m_space,
                    candidates = m_candidates](const StopToken& stop) {
        QHash<qsizetype, SeedResult> results;
        for (const qsizetype place : outdated) {
            stop.check();
            SeedResult& result = results[place] = {candidates[place]};
            result.values.resize(space->metrics().size());
            try {
                guarded([&] { result = space->evaluate(result.candidate); });
            } catch (const Error& error) {
                result.reason = error.message();
            }
        }
        return results;
    });
    if (wasRunning)
        resume();
    emit pictureDrawn();
}

void SeedModel::stop()
{
    if (!isRunning())
        return;
    m_search.cancel();
    emit progressed();
}

void SeedModel::resume()
{
    if (isRunning() || m_results.size() == m_candidates.size() || !m_failure.isEmpty())
        return;
    m_search.start([this, space = m_space,
                    rest = m_candidates.mid(m_results.size())](const JobControl& control) {
        search(*space, rest, defaultThreadCount(space->level().size),
               [&](const QList<SeedResult>& results) {
                   if (!results.isEmpty())
                       control.post([this, results] { append(results); });
                   return !control.isRequested();
               });
        return std::monostate();
    });
    emit progressed();
}

void SeedModel::replace(const QHash<qsizetype, SeedResult>& results)
{
    m_outdatedPlaces.clear();
    for (const auto& [place, result] : results.asKeyValueRange()) {
        m_results[place] = result;
        const QModelIndex changed = index(int(place / m_columns), int(place % m_columns));
        emit dataChanged(changed, changed);
    }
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
