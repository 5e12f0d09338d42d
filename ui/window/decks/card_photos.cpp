#include "ui/window/decks/card_photos.h"

#include <deque>
#include <utility>
#include <variant>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "ui/text/card_photos.h"
#include "ui/window/background.h"
#include "ui/window/cards/card_list.h"
#include "ui/window/decks/card_dialog.h"
#include "ui/window/decks/photographed_cards.h"
#include "ui/window/pages/file_dialog.h"
#include "ui/window/parts.h"
#include "ui/window/table/camera_view.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

constexpr const char* photograph_endings = ".jpg,.jpeg,.png,.webp,.tif,.tiff,.bmp";

/// The page and its dialogs share it.
struct PhotoReview {
    PhotographedCards read;
    CardFaces faces;
    std::deque<std::function<cv::Mat()>> waiting;  ///< Each gives a photograph, on another thread.

    void open(const std::filesystem::path& file) {
        waiting.emplace_back([file] { return read_picture(file); });
    }
};

Layer reading_dialog(const std::shared_ptr<PhotoReview>& review, int index) {
    const PhotographedCard& read = review->read.cards[index];
    return {true, [review, index, pad = CardPad(read.shape, read.colours)](Scene& scene) mutable {
                std::vector<PhotographedCard>& cards = review->read.cards;
                const CardLayout layout = lay_out_card_page(true);
                const bool playable = show_card_page(scene, layout, tr("Draw this card"), pad, review->read.colours,
                                                     review->faces, cards[index].jpeg);
                const std::optional<Card> card = pad.card();
                if (button(scene.controls, "keep_card", layout.confirm, tr("Save"),
                           {.emphasis = Emphasis::primary, .enabled = playable}) &&
                    card) {
                    cards[index] = {{cards[index].picture, card->shape, card->colours}, cards[index].jpeg, true};
                    scene.close();
                } else if (button(scene.controls, "leave_out", layout.tools, tr("Leave it out"))) {
                    cards.erase(cards.begin() + index);
                    scene.close();
                }
            }};
}

struct CardPhotosPage {
    using Outcome = std::variant<CardSpread, LocalizedText>;

    SharedShelf shelf;
    std::shared_ptr<PhotoReview> review = std::make_shared<PhotoReview>();
    std::optional<Background<Outcome>> reading;
    std::string trouble;
    bool reviewing = false;
    bool camera_shown = false;
    Scroller scroller;

    void read_next(const Snapshot& now) {
        const bool is_first = review->read.cards.empty();
        const bool has_cards = shelf->is_editable() && !shelf->deck().cards.empty();
        const std::array<Colour, 4> colours = !is_first   ? review->read.colours
                                              : has_cards ? shelf->deck().colours
                                                          : now.plan.options.colours;
        reading.emplace([fetch = review->waiting.front(), colours]() -> Outcome {
            try {
                CardSpread spread = read_cards(fetch(), colours, ColourSet::expected);
                return spread.fault ? Outcome(cause_of(*spread.fault)) : Outcome(std::move(spread));
            } catch (const std::exception& error) {
                return cause_of(error);
            }
        });
        review->waiting.pop_front();
        trouble.clear();
    }

    void handle_outcome(const Outcome& outcome) {
        if (const auto* cause = std::get_if<LocalizedText>(&outcome)) {
            trouble = cause->in(language());
        } else if (review->read.add(std::get<CardSpread>(outcome)) == 0) {
            trouble = tr("These cards have all been read already.");
        } else {
            reviewing = true;
            scroller = {};
        }
    }

    void show_capture(Scene& scene, Box room) {
        const bool has_camera = camera_shown && scene.now.shows_cards && has_picture(scene.now);
        Box side = cut_beside(room, by_layout(340, 230), has_camera ? 210 : 160, 8);
        const float height = by_layout(76.F, finger);
        if (has_camera && button(scene.controls, "read_cards", side.cut_bottom(height, 6), tr("Read the cards"),
                                 {.emphasis = Emphasis::primary, .enabled = !reading && !scene.now.mirror_is_open})) {
            review->waiting.emplace_back([pixels = scene.now.picture.pixels] { return pixels; });
        }
        if (button(scene.controls, "open_photo", side.cut_bottom(height, 6), tr("Open a photograph…"),
                   {.emphasis = has_camera ? Emphasis::plain : Emphasis::primary, .enabled = !reading})) {
            scene.open(open_file_dialog(tr("Open a photograph"), photograph_endings,
                                        [to = review](Scene&, const std::filesystem::path& file) { to->open(file); }));
        }
        if (!trouble.empty()) {
            remark(scene.controls, "photo_trouble", side.cut_top(std::min(side.height, 130.F)), trouble, theme::alarm);
        } else {
            paint_text(side,
                       reading ? tr("Reading the cards…")
                               : tr("Spread the cards face up, with gaps between them. A few at a time will do."),
                       {by_layout(Type::strong, Type::body)});
        }
        if (has_camera) {
            ask_about_mirror(scene, room);  // A mirrored card would be another card.
            show_picture(scene, room);
            return;
        }
        paint_panel(room, theme::felt);
        const Deck examples = stand_in_deck(scene.now.plan.options.colours);
        for (int index = 0; index < 6; ++index) {
            paint_card(room.inset(16).fitting(1.3F).tile(index, 3, 2, 14), examples.cards[3 * index]);
        }
    }

    void show_reading(Scene& scene, int index, Box box) const {
        const PhotographedCard& read = review->read.cards[index];
        const std::optional<Card> card = read.card();
        if (tile(scene.controls, numbered("reading", index), box, false, theme::panel).pressed) {
            scene.open(reading_dialog(review, index));
        }
        if (!card || read.doubtful) {
            paint_outline(box.inset(1), card ? theme::gold : theme::alarm, 3);
        }
        review->faces.paint(box.inset(6).column(0, 2, 4), read.jpeg);
        const Box beside = box.inset(6).column(1, 2, 4);
        card ? paint_card(beside, *card) : paint_text(beside, "?", {Type::title, theme::alarm, Align::centre});
    }

    void accept(Scene& scene) const {
        shelf->add_photographed(review->read, tr("Our cards"));
        if (std::optional<std::string> id = shelf->take_deck_to_use(scene.now.settings.deck)) {
            scene.post(command::ChooseDeck{std::move(*id)});
            scene.tell(tr_n("The deck “{1}” now has {0} card.", "The deck “{1}” now has {0} cards.",
                            std::ssize(shelf->deck().cards), title_of(shelf->deck())));
            scene.close();
        }
    }

    void show_review(Scene& scene, Box room) {
        const int count = static_cast<int>(review->read.cards.size());
        const int read = review->read.count_read();
        Box side = cut_beside(room, by_layout(260, 190), 110, 8);
        Box keep = side.cut_bottom(by_layout(96.F, 52.F, 64.F), 6);
        const Box more = is_upright() ? keep.cut_left(110, 6) : side.cut_bottom(by_layout(button_height, finger), 6);
        if (button(scene.controls, "accept_cards", keep, tr_n("Right: keep {} card", "Right: keep {} cards", read),
                   {.emphasis = Emphasis::primary, .enabled = read > 0 && !reading})) {
            accept(scene);
        }
        reviewing = !button(scene.controls, "more_cards", more, tr("More cards"), {.type = Type::body});
        const std::string words = !trouble.empty() ? trouble
                                  : read < count   ? tr("Not read: {}. Press such a card to draw it.", count - read)
                                                   : tr("Press any card that was read wrongly.");
        remark(scene.controls, "readings", side.cut_top(std::min(side.height, 130.F)), words,
               read < count ? theme::alarm : theme::good);
        scene.controls.announce("cards_read", std::to_string(read));
        show_tiles(scene.controls, scroller, room, count, 1.45F, by_layout(180, 130),
                   [&](int index, Box box) { show_reading(scene, index, box); });
    }

    void operator()(Scene& scene) {
        const Box room = page(scene, tr("Your own cards"));
        const bool goes_back = std::exchange(scene.requests.close_layer, false);
        if (const std::optional<std::filesystem::path> file = scene.controls.dropped_file()) {
            review->open(*file);
        }
        if (const Outcome* outcome = reading ? reading->get() : nullptr) {
            handle_outcome(*outcome);
            reading.reset();
        }
        reviewing = reviewing && !review->read.cards.empty();
        reviewing ? show_review(scene, room) : show_capture(scene, room);
        if (!reading && !review->waiting.empty()) {
            read_next(scene.now);
        }
        if (reading) {
            scene.controls.announce("reading_cards", "");
        } else if (goes_back && !reviewing && !review->read.cards.empty()) {
            reviewing = true;
        } else if (goes_back) {
            scene.close();
        }
        const bool wants_camera = !scene.requests.close_layer && scene.now.stage != Stage::playing;
        if (std::exchange(camera_shown, wants_camera) != wants_camera) {
            scene.post(command::ShowCards{wants_camera});
        }
    }
};

}  // namespace

Layer card_photos_page(const SharedShelf& shelf, std::optional<std::filesystem::path> photo) {
    CardPhotosPage photos{shelf};
    if (photo) {
        photos.review->open(*photo);
    }
    return {true, std::move(photos)};
}

bool is_photograph(const std::filesystem::path& file) {
    return std::ranges::count(split(photograph_endings, ','), folded(file.extension().string())) > 0;
}

}  // namespace molus
