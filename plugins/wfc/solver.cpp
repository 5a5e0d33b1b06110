#include "solver.h"

#include "wfc_generator.h"

namespace mapwright::wfc {

namespace {

constexpr int blockSide = 32;
/// A block is solved together with this many following rows and columns, so that the next blocks
/// are likely to be solvable.
constexpr int lookahead = 6;
constexpr int backtracksPerAttempt = 200;

QSize placeCount(QSize cells, int side)
{
    return (cells - QSize(side - 1, side - 1)).expandedTo({1, 1});
}

} // namespace

Solver::Solver(Generation& generation, const Patterns& patterns, std::optional<Cell> border)
    : m_generation(generation), m_patterns(patterns), m_border(border),
      m_pins(generation, patterns, border),
      m_chosen(placeCount(generation.cells().size(), patterns.side()), Wave::undecided)
{
}

void Solver::run()
{
    for (int top = 0; top < m_chosen.height(); top += blockSide) {
        for (int left = 0; left < m_chosen.width(); left += blockSide) {
            const QRect block = QRect(left, top, blockSide, blockSide) & m_chosen.bounds();
            solve(block);
            m_placesDone += block.width() * block.height();
        }
    }
    finish();
}

void Solver::solve(const QRect& block)
{
    using enum Pinning;
    constexpr std::array margins{0, 3, 3, 6, 6, 6, 12, 12, 12, 12, 24, 24, 24, 24, 48, 48};
    constexpr int strictAttempts = 3;
    constexpr int pinnedAttempts = 9;
    const bool isStrict = m_generation.flag("strict");
    for (int tried = 0; tried < std::ssize(margins); ++tried) {
        Pinning pinning = tried < pinnedAttempts ? IsReleased : AllAreReleased;
        if (isStrict || tried < strictAttempts)
            pinning = Fails;
        if (attempt(block, margins[tried], pinning))
            return;
    }
    throw GenerationError(
        isStrict ? WfcGenerator::tr("No pattern of the example fits here. Try a richer example, "
                                    "smaller patterns, or without strict locks.")
                 : WfcGenerator::tr("No pattern of the example fits here. Try a richer example, "
                                    "smaller patterns, or wrapping."),
        m_deadlock);
}

bool Solver::attempt(const QRect& block, int margin, Pinning pinning)
{
    const auto report = [this] {
        m_generation.progress(double(m_placesDone) / double(m_chosen.values().size()));
    };
    report();
    const int ahead = margin + lookahead;
    const QRect window = block.adjusted(-margin, -margin, ahead, ahead) & m_chosen.bounds();
    Wave wave(m_patterns, window, m_generation.random());
    const auto decided = [&] {
        constexpr int decisionsPerReport = 64;
        if (++m_decisions % decisionsPerReport == 0)
            report();
        if (m_decisions >= m_nextFrameAt && m_generation.wantsFrames())
            showProgress(wave);
    };

    std::vector<QPoint> released;
    const bool isPrepared = wave.propagateChanges() && meetDecidedPlaces(wave);
    if (isPrepared && !applyPins(wave, pinning, released)) {
        m_deadlock = released.back();
        return false;
    }
    if (!isPrepared || !wave.collapse(backtracksPerAttempt, decided)) {
        m_deadlock = wave.deadlock();
        return false;
    }

    // Places that were only in the lookahead are decided later, with their own block.
    const auto isSettled = [&](QPoint place) {
        return block.contains(place) || m_chosen[place] != Wave::undecided;
    };
    for (const QPoint cell : released) {
        if (isSettled(placeOf(cell))) {
            m_pins.release(cell);
            m_released.push_back(cell);
        }
    }
    forEachCell(window, [&](QPoint place) {
        if (isSettled(place))
            m_chosen[place] = qint16(wave.patternAt(place));
    });
    m_unshown |= window;
    return true;
}

bool Solver::meetDecidedPlaces(Wave& wave)
{
    bool holds = true;
    for (int side = 0; side < 4; ++side) {
        // The places just outside the window, from which a step to that side leads into it.
        const QRegion outside = QRegion(wave.places().translated(-sideSteps[side])) - wave.places();
        forEachCell(outside.boundingRect() & m_chosen.bounds(), [&](QPoint place) {
            const int pattern = m_chosen[place];
            if (!holds || pattern == Wave::undecided)
                return;
            holds = wave.restrict(place + sideSteps[side],
                                  m_patterns.neighboursOf(pattern, side).data());
        });
    }
    return holds;
}

bool Solver::applyPins(Wave& wave, Pinning pinning, std::vector<QPoint>& released)
{
    const Raster<quint8>& fixed = m_generation.fixed();
    bool holds = true;
    // Apply the border first, so that the lock's pin is released if the two conflict.
    for (const bool ofFixedCells : {false, true}) {
        const bool isIgnored = ofFixedCells && pinning == Pinning::AllAreReleased;
        forEachCell(cellsOf(wave.places()), [&](QPoint cell) {
            const Cell pin = m_pins.at(cell);
            if (!holds || pin.isEmpty() || (fixed[cell] != 0) != ofFixedCells)
                return;
            const QPoint place = placeOf(cell);
            if (isIgnored || !wave.restrict(place, m_pins.matching(pin, cell - place).data())) {
                released.push_back(cell);
                holds = pinning != Pinning::Fails;
            }
        });
    }
    return holds;
}

QPoint Solver::placeOf(QPoint cell) const
{
    return {std::min(cell.x(), m_chosen.width() - 1), std::min(cell.y(), m_chosen.height() - 1)};
}

QRect Solver::cellsOf(const QRect& places) const
{
    const QRect map = m_generation.cells().bounds();
    return {places.topLeft(),
            QPoint(places.right() == m_chosen.width() - 1 ? map.right() : places.right(),
                   places.bottom() == m_chosen.height() - 1 ? map.bottom() : places.bottom())};
}

void Solver::draw(const QRect& places, const Wave* wave)
{
    Raster<Cell>& cells = m_generation.cells();
    forEachCell(cellsOf(places), [&](QPoint cell) {
        const QPoint place = placeOf(cell);
        const int pattern =
            wave && wave->places().contains(place) ? wave->patternAt(place) : m_chosen[place];
        cells[cell] =
            pattern == Wave::undecided ? Cell() : m_patterns.symbolAt(pattern, cell - place).cell;
    });
}

void Solver::showProgress(const Wave& wave)
{
    // The number of decisions is not known in advance. It is typically half the number of places.
    constexpr int defaultFrames = 40;
    constexpr int maxFrames = 200;
    m_nextFrameAt = m_decisions + std::ssize(m_chosen.values()) / 2 / defaultFrames + 1;
    if (++m_frameCount > maxFrames)
        return;
    const QRect places = std::exchange(m_unshown, wave.places()) | wave.places();
    draw(places, &wave);
    m_generation.addFrame(WfcGenerator::tr("Choice %1, where fewest of the %n pattern(s) still fit",
                                           nullptr, int(m_patterns.count()))
                              .arg(m_decisions),
                          {}, cellsOf(places));
}

void Solver::finish()
{
    draw(m_chosen.bounds(), nullptr);
    const Raster<quint8>& fixed = m_generation.fixed();
    std::vector<QPoint> locked;
    for (const QPoint cell : m_released) {
        if (fixed[cell] == 0)
            m_generation.cells()[cell] = *m_border;
        else if ((fixed[cell] & Generation::Locked) != 0)
            locked.push_back(cell);
    }
    forEachCell(fixed.bounds(), [&](QPoint cell) {
        const QPoint place = placeOf(cell);
        const Symbol& symbol = m_patterns.symbolAt(m_chosen[place], cell - place);
        if (!symbol.entity.isEmpty() && m_generation.cells()[cell] == symbol.cell)
            m_generation.addObject(MapObject::entity(symbol.entity, cell));
    });
    if (!locked.empty()) {
        m_generation.warn(WfcGenerator::tr("No pattern of the example fits %n locked cell(s), the "
                                           "first of them here, so the level has a seam.",
                                           nullptr, int(locked.size())),
                          locked.front());
    }
    const auto atBorder =
        std::ranges::find_if(m_released, [&](QPoint cell) { return fixed[cell] == 0; });
    if (atBorder != m_released.end())
        m_generation.warn(
            WfcGenerator::tr(
                "No pattern of the example fits the border here, so the level has a seam."),
            *atBorder);
    m_generation.addFrame(WfcGenerator::tr("Every place has its pattern"));
}

} // namespace mapwright::wfc
