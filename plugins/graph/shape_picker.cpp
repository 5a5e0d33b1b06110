#include "shape_picker.h"

#include <algorithm>
#include <numeric>

namespace mapwright::graph {

namespace {

int areaOf(const Design& design)
{
    return design.shapes.front()->size.width() * design.shapes.front()->size.height();
}

} // namespace

ShapePicker::ShapePicker(const Task& task, int thrift, Random& random)
    : m_task(task), m_thrift(thrift), m_random(random), m_ways(task.waysOfRooms()),
      m_chosen(task.rooms.size())
{
    std::vector<int> order(task.rooms.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order, std::ssize(order));
    std::ranges::stable_sort(order, std::greater(),
                             [&](int room) { return task.rooms[room].demand; });
    for (const int room : order) {
        if (const std::optional<PlacedRoom>& pin = task.rooms[room].pin) {
            m_chosen[room] = pin->shape;
            continue;
        }
        const Design* design = pickDesign(room, {});
        take(room, design ? design->shapes.front() : pickPlain(room));
    }
}

std::vector<ShapePicker::Option> ShapePicker::optionsFor(int room)
{
    constexpr std::size_t maxDesigns = 3;
    const RoomNeeds& needs = m_task.rooms[room];
    std::vector<Option> options;
    std::vector<const Design*> tried;
    for (const Design* design = m_chosen[room]->design; tried.size() < maxDesigns;
         design = nullptr) {
        design = design ? design : pickDesign(room, tried);
        if (!design)
            break;
        tried.push_back(design);
        Option& option =
            options.emplace_back(Option{design->shapes, costOf(room, *design->shapes.front())});
        m_random.shuffle(option.shapes, std::ssize(option.shapes));
    }
    if (needs.demand == RoomNeeds::Demand::Must && !needs.designs.empty())
        return options;
    const ShapeRef first = m_chosen[room]->design ? pickPlain(room) : m_chosen[room];
    for (const ShapeRef& shape : {first, pickPlain(room), plain(smallestPlain(room))})
        options.push_back({{shape}, costOf(room, *shape)});
    return options;
}

double ShapePicker::costOf(int room, const Shape& shape) const
{
    const RoomNeeds& needs = m_task.rooms[room];
    const Design* chosen = m_chosen[room]->design;
    if (!allows(room, shape))
        return 10'000;
    if (shape.design)
        return shape.design == chosen || !chosen     ? 0
               : countOf(chosen) <= chosen->minCount ? 100
                                                     : 4;
    const double smallest =
        shape.size == smallestPlain(room) && needs.demand != RoomNeeds::Demand::Must ? 6 : 0;
    return smallest + (needs.designs.empty()                     ? 0
                       : needs.demand == RoomNeeds::Demand::Wish ? 1000
                                                                 : 25);
}

bool ShapePicker::allows(int room, const Shape& shape) const
{
    const RoomNeeds& needs = m_task.rooms[room];
    const bool isLargeEnough = shape.size.expandedTo(needs.plainSize) == shape.size;
    return needs.pin || shape.design ||
           (isLargeEnough && (needs.demand != RoomNeeds::Demand::Must || needs.designs.empty()));
}

void ShapePicker::take(int room, const ShapeRef& shape)
{
    if (m_chosen[room] && m_chosen[room]->design)
        --m_counts[m_chosen[room]->design->index];
    m_chosen[room] = shape;
    if (shape->design)
        ++m_counts[shape->design->index];
}

const Design* ShapePicker::pickDesign(int room, const std::vector<const Design*>& excluded)
{
    const RoomNeeds& needs = m_task.rooms[room];
    std::vector<const Design*> usable = needs.designs;
    std::erase_if(usable, [&](const Design* design) {
        return std::ranges::find(excluded, design) != excluded.end() ||
               (needs.demand != RoomNeeds::Demand::Must && countOf(design) >= design->maxCount);
    });
    std::vector<qint64> limits;
    for (const Design* design : usable) {
        if (excluded.empty() && countOf(design) < design->minCount)
            return design;
        // Each use makes a prefab rarer, so that the level shows many.
        constexpr qint64 scale = 1000;
        const int weight = std::max(design->weight, int(needs.demand != RoomNeeds::Demand::None));
        limits.push_back((limits.empty() ? 0 : limits.back()) +
                         weight * scale / (1 + countOf(design)));
    }
    const Design* smallest = nullptr;
    for (int draw = 0; draw <= m_thrift && !limits.empty() && limits.back() > 0; ++draw) {
        const Design* drawn =
            usable[std::ranges::upper_bound(limits, m_random.below(limits.back())) -
                   limits.begin()];
        smallest = smallest && areaOf(*smallest) <= areaOf(*drawn) ? smallest : drawn;
    }
    return smallest;
}

ShapeRef ShapePicker::pickPlain(int room)
{
    const RoomNeeds& needs = m_task.rooms[room];
    if (needs.demand == RoomNeeds::Demand::Must)
        return plain(smallestPlain(room));
    // A hub is a hall, along whose walls its neighbours have space.
    constexpr int maxHallSide = 48;
    const int hallSide =
        std::min(maxHallSide, (int(m_ways[room].size()) - 3) * 2) / (1 + m_thrift / 2);
    const auto side = [&] {
        return std::max(2 * m_task.width + 4, hallSide) +
               int(m_random.below(1 + (6 + m_task.width) / (1 + m_thrift)));
    };
    const int across = side();
    return plain(QSize(across, side()).expandedTo(smallestPlain(room)));
}

QSize ShapePicker::smallestPlain(int room) const
{
    return m_task.rooms[room].plainSize.expandedTo(
        QSize(1, 1) * plainSideFor(int(m_ways[room].size()), m_task.width));
}

ShapeRef ShapePicker::plain(QSize size)
{
    ShapeRef& shape = m_plain[{size.width(), size.height()}];
    if (!shape)
        shape = plainShape(size, m_task.width);
    return shape;
}

int ShapePicker::countOf(const Design* design) const
{
    const auto found = m_counts.find(design->index);
    return found == m_counts.end() ? 0 : found->second;
}

} // namespace mapwright::graph
