#pragma once

#include "core/movement/item_site.h"
#include <QBitArray>
#include <QHash>

namespace mapwright {

/// All that the player has done that matters: the items found, the doors paid for and the switches
/// that are on. ItemLogic gives the bits their meaning.
using Inventory = QBitArray;

/// The item rules of a whole game, made ready for searching.
class MAPWRIGHT_EXPORT ItemLogic {
public:
    /// The item must be held at least `count` times, or with `isNegated` fewer times.
    struct Need {
        int item = 0;
        int count = 1;
        bool isNegated = false;
    };

    struct Site {
        /// The rules with the names that are unique in the game. See plainName().
        ItemRules rules;
        std::vector<Need> needs;
        std::vector<Need> usesUp;
        std::vector<int> gives;
        std::vector<int> toggles;
        /// The bit that is set once it has given or used up its items, or -1 if it needs none.
        int doneBit = -1;
        /// True if it cannot block, and nothing asks for what it gives or toggles.
        bool isIdle = false;
    };

    struct Item {
        QString name;
        /// The bit that says that it was found, or -1 if its sites are counted instead.
        int foundBit = -1;
        /// The bit that says that it is toggled, or -1 if nothing toggles it.
        int switchBit = -1;
        /// The sites that give it and that use it up, once for each that they give or use up.
        std::vector<int> givers;
        std::vector<int> users;
        /// The done bits of those sites. A site that is listed twice is in two masks.
        QList<Inventory> giverMasks;
        QList<Inventory> userMasks;
    };

    /// The sites of each level, by the level's id.
    using LevelSites = QList<std::pair<int, QList<ItemSite>>>;

    explicit ItemLogic(const LevelSites& levels);

    /// Returns an item's name without what tells a lever from those of other levels and circuits.
    static QString plainName(const QString& item) { return item.section(u'\n', 0, 0); }

    /// Returns the sites of all levels, one level after the other.
    const std::vector<Site>& sites() const { return m_sites; }
    int firstSiteOf(int part) const { return m_firstSites[part]; }
    /// Returns the index of the level that has the site.
    int partOf(int site) const;
    const std::vector<Item>& items() const { return m_items; }
    /// Returns the number of switches that are only ever toggled. They have the first bits.
    int pureSwitchCount() const { return m_pureSwitchCount; }
    /// Returns true if finding an item never closes a way, and using one up closes none but other
    /// doors that use it up.
    bool isMonotone() const { return m_isMonotone; }

    Inventory emptyInventory() const { return Inventory(m_bitCount); }
    int count(const Inventory& inventory, int item) const;
    bool isMet(const Inventory& inventory, const Need& need) const
    {
        return (count(inventory, need.item) >= need.count) != need.isNegated;
    }
    bool isDone(const Inventory& inventory, int site) const
    {
        return m_sites[site].doneBit >= 0 && inventory.testBit(m_sites[site].doneBit);
    }
    /// Returns the inventory after a move, or nothing if the move is blocked. The switches with the
    /// first `ignoredSwitches` bits neither block nor change.
    std::optional<Inventory> after(const Inventory& before, const Touches& touches,
                                   int ignoredSwitches = 0) const;

private:
    int itemNamed(const QString& name);
    void addSite(const ItemRules& rules);
    void assignBits();
    QList<Inventory> masksOf(const std::vector<int>& sites) const;
    bool pay(Inventory& inventory, int site) const;
    void give(Inventory& inventory, const Site& site) const;

    std::vector<Site> m_sites;
    std::vector<int> m_firstSites;
    std::vector<Item> m_items;
    QHash<QString, int> m_itemNumbers;
    int m_bitCount = 0;
    int m_pureSwitchCount = 0;
    bool m_isMonotone = true;
};

} // namespace mapwright
