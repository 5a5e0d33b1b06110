#include "core/movement/item_logic.h"

#include "core/movement/wiring.h"

namespace mapwright {

namespace {

void addNeed(std::vector<ItemLogic::Need>& needs, int item, bool isNegated)
{
    const auto same = std::ranges::find_if(needs, [&](const ItemLogic::Need& need) {
        return need.item == item && need.isNegated == isNegated;
    });
    if (same == needs.end())
        needs.push_back({item, 1, isNegated});
    else if (!isNegated)
        ++same->count;
}

void raiseBit(Inventory& inventory, int bit)
{
    // Setting a bit copies the inventory, even if it is set already.
    if (bit >= 0 && !inventory.testBit(bit))
        inventory.setBit(bit);
}

} // namespace

ItemLogic::ItemLogic(const LevelSites& levels)
{
    for (int first = 0; const auto& level : levels) {
        m_firstSites.push_back(first);
        first += int(level.second.size());
    }
    for (const ItemRules& rules : wiredRules(levels))
        addSite(rules);
    assignBits();
    for (Item& item : m_items) {
        if (item.foundBit < 0) {
            item.giverMasks = masksOf(item.givers);
            item.userMasks = masksOf(item.users);
        }
    }
}

QList<Inventory> ItemLogic::masksOf(const std::vector<int>& sites) const
{
    QList<Inventory> masks;
    for (const int site : sites) {
        const int bit = m_sites[site].doneBit;
        const auto free = std::ranges::find_if(
            masks, [bit](const Inventory& mask) { return !mask.testBit(bit); });
        (free == masks.end() ? masks.emplace_back(emptyInventory()) : *free).setBit(bit);
    }
    return masks;
}

int ItemLogic::itemNamed(const QString& name)
{
    if (!m_itemNumbers.contains(name)) {
        m_itemNumbers.insert(name, int(m_items.size()));
        m_items.push_back({name});
    }
    return m_itemNumbers.value(name);
}

void ItemLogic::addSite(const ItemRules& rules)
{
    const int index = int(m_sites.size());
    Site site{rules};
    for (const QString& need : rules.needs)
        addNeed(site.needs, itemNamed(itemOfNeed(need)), need != itemOfNeed(need));
    for (const QString& name : rules.usesUp) {
        const int item = itemNamed(name);
        addNeed(site.usesUp, item, false);
        m_items[item].users.push_back(index);
    }
    for (const QString& name : rules.gives) {
        site.gives.push_back(itemNamed(name));
        m_items[site.gives.back()].givers.push_back(index);
    }
    for (const QString& name : rules.toggles) {
        if (const int item = itemNamed(name); std::ranges::count(site.toggles, item) == 0)
            site.toggles.push_back(item);
    }
    m_sites.push_back(std::move(site));
}

void ItemLogic::assignBits()
{
    struct Use {
        bool isToggled = false;
        bool isNeeded = false;
        bool isNegated = false;
        bool isCounted = false;
    };
    std::vector<Use> uses(m_items.size());
    for (const Site& site : m_sites) {
        for (const int item : site.toggles)
            uses[item].isToggled = true;
        for (const Need& need : site.needs) {
            uses[need.item].isNeeded = true;
            uses[need.item].isNegated |= need.isNegated;
            uses[need.item].isCounted |= need.count > 1;
        }
    }
    // A switch that nothing needs would only multiply the states.
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        Item& item = m_items[index];
        if (uses[index].isToggled && uses[index].isNeeded && item.givers.empty() &&
            item.users.empty())
            item.switchBit = m_bitCount++;
    }
    m_pureSwitchCount = m_bitCount;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        Item& item = m_items[index];
        const Use& use = uses[index];
        const bool isUsedUp = !item.users.empty();
        if (item.givers.empty() && !isUsedUp)
            continue;
        if (use.isToggled)
            item.switchBit = m_bitCount++;
        if (!isUsedUp && !use.isCounted)
            item.foundBit = m_bitCount++;
        m_isMonotone =
            m_isMonotone && !use.isToggled && !use.isNegated && !(isUsedUp && use.isNeeded);
    }
    const auto isAskedFor = [&](int item) {
        return uses[item].isNeeded || !m_items[item].users.empty();
    };
    for (Site& site : m_sites) {
        site.isIdle = !site.rules.canBlock() && std::ranges::none_of(site.gives, isAskedFor) &&
                      std::ranges::none_of(site.toggles, isAskedFor);
        if (!site.usesUp.empty() || std::ranges::any_of(site.gives, [this](int item) {
                return m_items[item].foundBit < 0;
            }))
            site.doneBit = m_bitCount++;
    }
}

int ItemLogic::partOf(int site) const
{
    return int(std::ranges::upper_bound(m_firstSites, site) - m_firstSites.begin()) - 1;
}

int ItemLogic::count(const Inventory& inventory, int item) const
{
    const Item& about = m_items[item];
    const auto done = [&](const QList<Inventory>& masks) {
        qsizetype sum = 0;
        for (const Inventory& mask : masks)
            sum += (inventory & mask).count(true);
        return int(sum);
    };
    const int held = about.foundBit >= 0 ? int(inventory.testBit(about.foundBit))
                                         : done(about.giverMasks) - done(about.userMasks);
    if (about.switchBit < 0 || !inventory.testBit(about.switchBit))
        return std::max(held, 0);
    return int(held == 0);
}

bool ItemLogic::pay(Inventory& inventory, int site) const
{
    if (m_sites[site].usesUp.empty() || isDone(inventory, site))
        return true;
    if (!std::ranges::all_of(m_sites[site].usesUp,
                             [&](const Need& need) { return isMet(inventory, need); }))
        return false;
    inventory.setBit(m_sites[site].doneBit);
    return true;
}

void ItemLogic::give(Inventory& inventory, const Site& site) const
{
    raiseBit(inventory, site.doneBit);
    for (const int item : site.gives)
        raiseBit(inventory, m_items[item].foundBit);
}

std::optional<Inventory> ItemLogic::after(const Inventory& before, const Touches& touches,
                                          int ignoredSwitches) const
{
    const auto isIgnored = [&](int item) {
        return m_items[item].switchBit >= 0 && m_items[item].switchBit < ignoredSwitches;
    };
    Inventory inventory = before;
    for (const Touch& touch : touches) {
        const auto allows = [&](const Need& need) {
            return isIgnored(need.item) || isMet(before, need);
        };
        if (!std::ranges::all_of(m_sites[touch.site].needs, allows) || !pay(inventory, touch.site))
            return std::nullopt;
    }
    for (const Touch& touch : touches) {
        const Site& site = m_sites[touch.site];
        give(inventory, site);
        for (const int item : site.toggles) {
            if (touch.kind == Touch::Enter && m_items[item].switchBit >= ignoredSwitches)
                inventory.toggleBit(m_items[item].switchBit);
        }
    }
    return inventory;
}

} // namespace mapwright
