#pragma once

#include "core/analysis/proof.h"

namespace mapwright {

/// The places of one level that the player can reach: a Proof, by the nodes of the level's
/// AreaGraph.
class MAPWRIGHT_EXPORT Reachability {
public:
    /// The GameGraph::Reach of each node, which is not 0 if the character can be there.
    using States = std::vector<quint8>;
    using ItemTest = GameGraph::ItemTest;

    /// A connected group of nodes where the player can be with no way left to an exit.
    struct Trap {
        int largestNode = 0;
        /// The keys of the Proof::fatalEdges that lead into it. Empty if they are all in other
        /// levels.
        QList<int> entrances;
    };

    Reachability(std::shared_ptr<const AreaGraph> areas, std::shared_ptr<const Proof> proof,
                 int part);

    static bool anyItem(const QString& /*need*/) { return true; }
    static bool noItem(const QString& /*need*/) { return false; }

    const Proof& proof() const { return *m_proof; }
    const Regions& zones() const { return m_areas->zones(); }
    int nodeCount() const { return m_areas->nodeCount(); }
    /// Returns the node of a position, or -1 if the character does not fit there.
    int nodeAt(QPoint position, int air = 0) const { return m_areas->nodeAt(position, air); }
    QPoint anchorOf(int node) const { return m_areas->anchorOf(node); }
    /// Returns the number of positions in the node.
    qint64 sizeOf(int node) const { return m_areas->sizeOf(node); }

    /// Returns the nodes reached in normal play: starting with no items and picking them up.
    const States& reached() const { return m_reached; }
    /// Returns the nodes that would be reached if nothing were locked.
    const States& unlocked() const { return m_unlocked; }
    /// See GameGraph::flood().
    States explore(const ItemTest& holds, const ItemTest& mayFind) const
    {
        return statesOf(m_proof->graph.flood(holds, mayFind));
    }
    /// Returns true if, in any of `states`, the character covers `cell` and lives on, or is
    /// teleported from it.
    bool touches(const States& states, QPoint cell) const;
    /// Returns true if the character touches any of the entity's cells. At a start or an exit, it
    /// need not live on.
    bool touches(const States& states, const NavGrid::Entity& entity) const;
    /// Returns true if the character gets to the entity only in a fall that it does not survive.
    bool touchesOnlyFatally(const States& states, const NavGrid::Entity& entity) const;
    /// Returns, for each of `areas`, whether the character could enter it if nothing were locked.
    /// Each area must consist of whole nodes.
    std::vector<bool> areasEntered(const Regions& areas) const;

    /// Returns the entity's rules, with the names that its items have in the whole game.
    ItemRules itemsOf(const NavGrid::Entity& entity) const;
    /// Returns what the entity needs or uses up, and what it gives or toggles.
    QStringList locksOf(const NavGrid::Entity& entity) const;
    QStringList keysOf(const NavGrid::Entity& entity) const;
    /// Returns all that the level's entities and terrains need or use up, each once.
    QStringList locks() const;
    /// Returns the items that anything in the game gives or toggles, or only what the player
    /// reaches.
    QSet<QString> itemsPlaced() const;
    QSet<QString> itemsFound() const;

    bool reachesExit() const { return m_proof->reachesExit; }
    /// Returns the traps, in the order of their largest nodes. There are none unless reachesExit().
    const QList<Trap>& traps() const { return m_traps; }
    /// Returns the largest node of the trap that contains `node`, or -1 if it is in no trap.
    int trapOf(int node) const { return node < 0 || m_trapOf.empty() ? -1 : m_trapOf[node]; }
    /// Returns true if the character can reach an exit from this trap node with the right items.
    bool isEscapedWithKeys(int node) const { return m_proof->canFinish[gameNodeOf(node)]; }
    /// See GameGraph::itemMissedFrom().
    QString itemMissedFrom(int node) const
    {
        return m_proof->graph.itemMissedFrom(gameNodeOf(node));
    }
    /// Returns the entity of this level that uses up or toggles an item at a trap's entrance, or
    /// null.
    const NavGrid::Entity* causeOf(int entrance) const;

private:
    int gameNodeOf(int node) const { return m_proof->graph.nodeOf(m_part, m_areas->areaOf(node)); }
    States statesOf(const std::vector<quint8>& gameNodes) const;
    void findTraps();
    bool covers(const States& states, QPoint cell, bool evenFatally) const;
    bool covers(const States& states, const QRegion& cells, bool evenFatally) const;

    std::shared_ptr<const AreaGraph> m_areas;
    std::shared_ptr<const Proof> m_proof;
    int m_part;
    States m_reached;
    States m_unlocked;
    std::vector<int> m_trapOf;
    QList<Trap> m_traps;
};

} // namespace mapwright
