// The bundle's detector in C++. It gives the boxes that detect.py gives.
//
//   detect BUNDLE IMAGE    prints x1 y1 x2 y2 score class, one box to a line
//
// CMakeLists.txt takes INPUT_HEIGHT, INPUT_WIDTH, SQUARE_SIDE, MIN_LONG_SIDE, MIN_SCORE and
// MAX_IOU from manifest.json.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include <net.h>
#if NCNN_SIMPLEOCV
#include <simpleocv.h>
#elif __has_include(<opencv2/imgcodecs.hpp>)
#include <opencv2/imgcodecs.hpp>
#else
#error "To read images, install OpenCV, or build NCNN with -DNCNN_SIMPLEOCV=ON"
#endif

struct Box {
  float x1, y1, x2, y2, score;
  int label;
};

// Load it once, and keep it.
class Detector {
 public:
  bool load(const std::string& bundle) {
    return load_net(net_, bundle) && (!SQUARE_SIDE || load_net(square_net_, bundle + "/square"));
  }

  // Boxes in the frame's pixels, best first. For an Android bitmap, pass PIXEL_RGBA2BGR.
  // Returns false if NCNN fails.
  bool detect(const unsigned char* pixels, int width, int height, std::vector<Box>& boxes,
              int format = ncnn::Mat::PIXEL_BGR) const {
    double scale = std::min(double(INPUT_WIDTH) / width, double(INPUT_HEIGHT) / height);
    // The square model takes the frames that the main input would shrink too much.
    const bool is_square = std::lrint(std::max(width, height) * scale) < MIN_LONG_SIDE;
    if (is_square) scale = double(SQUARE_SIDE) / std::max(width, height);
    const ncnn::Net& net = is_square ? square_net_ : net_;
    const int input_height = is_square ? SQUARE_SIDE : INPUT_HEIGHT;
    const int input_width = is_square ? SQUARE_SIDE : INPUT_WIDTH;
    const int columns = std::max(1L, std::lrint(width * scale));
    const int rows = std::max(1L, std::lrint(height * scale));
    const int left = (input_width - columns) / 2, top = (input_height - rows) / 2;
    ncnn::Mat input;
    ncnn::copy_make_border(
        ncnn::Mat::from_pixels_resize(pixels, format, width, height, columns, rows), input, top,
        input_height - rows - top, left, input_width - columns - left, ncnn::BORDER_CONSTANT, kPad);

    ncnn::Extractor extractor = net.create_extractor();
    extractor.input("in0", input);
    std::vector<Box> candidates;
    for (size_t output = 0; output < net.output_indexes().size(); output += 2) {
      ncnn::Mat sides, scores;
      if (extractor.extract(("out" + std::to_string(output)).c_str(), sides) ||
          extractor.extract(("out" + std::to_string(output + 1)).c_str(), scores))
        return false;
      decode(sides, scores, float(input_height) / scores.h, candidates);
    }

    const auto x = [&](float at) { return std::clamp((at - left) * width / columns, 0.f, 1.f * width); };
    const auto y = [&](float at) { return std::clamp((at - top) * height / rows, 0.f, 1.f * height); };
    boxes.clear();
    for (const Box& found : suppress(candidates)) {
      const Box box{x(found.x1), y(found.y1), x(found.x2), y(found.y2), found.score, found.label};
      if (box.x2 > box.x1 && box.y2 > box.y1) boxes.push_back(box);
    }
    return true;
  }

 private:
  static constexpr float kPad = 114;
  static constexpr size_t kMaxCandidates = 10000, kMaxDetections = 1000;

  static bool load_net(ncnn::Net& net, const std::string& directory) {
    return net.load_param((directory + "/model.param").c_str()) == 0 &&
           net.load_model((directory + "/model.bin").c_str()) == 0;
  }

  static float at(const ncnn::Mat& maps, int channel, int cell) {
    return static_cast<const float*>(maps.data)[channel * maps.cstep + cell];
  }

  // Cells from the centre to one side: given as such, or as logits over bins.
  static float reach(const ncnn::Mat& sides, int side, int cell) {
    const int bins = sides.c / 4, first = side * bins;
    float highest = at(sides, first, cell), total = 0, weighted = 0;
    if (bins == 1) return highest;
    for (int bin = 1; bin < bins; ++bin) highest = std::max(highest, at(sides, first + bin, cell));
    for (int bin = 0; bin < bins; ++bin) {
      const float weight = std::exp(at(sides, first + bin, cell) - highest);
      total += weight;
      weighted += weight * bin;
    }
    return weighted / total;
  }

  static void decode(const ncnn::Mat& sides, const ncnn::Mat& scores, float stride,
                     std::vector<Box>& boxes) {
    const float threshold = std::log(MIN_SCORE / (1. - MIN_SCORE));
    for (int cell = 0; cell < scores.h * scores.w; ++cell) {
      int label = 0;
      for (int other = 1; other < scores.c; ++other)
        if (at(scores, other, cell) > at(scores, label, cell)) label = other;
      const float logit = at(scores, label, cell);
      if (logit <= threshold) continue;
      const float x = cell % scores.w + 0.5f, y = cell / scores.w + 0.5f;
      boxes.push_back({(x - reach(sides, 0, cell)) * stride, (y - reach(sides, 1, cell)) * stride,
                       (x + reach(sides, 2, cell)) * stride, (y + reach(sides, 3, cell)) * stride,
                       1 / (1 + std::exp(-logit)), label});
    }
  }

  static float iou(const Box& a, const Box& b) {
    const float shared = std::max(0.f, std::min(a.x2, b.x2) - std::max(a.x1, b.x1)) *
                         std::max(0.f, std::min(a.y2, b.y2) - std::max(a.y1, b.y1));
    return shared / ((a.x2 - a.x1) * (a.y2 - a.y1) + (b.x2 - b.x1) * (b.y2 - b.y1) - shared);
  }

  static std::vector<Box> suppress(std::vector<Box>& boxes) {
    std::stable_sort(boxes.begin(), boxes.end(),
                     [](const Box& a, const Box& b) { return a.score > b.score; });
    boxes.resize(std::min(boxes.size(), kMaxCandidates));
    std::vector<Box> kept;
    for (const Box& box : boxes) {
      const auto hides = [&](const Box& b) { return b.label == box.label && iou(b, box) > MAX_IOU; };
      if (std::none_of(kept.begin(), kept.end(), hides)) kept.push_back(box);
      if (kept.size() == kMaxDetections) break;
    }
    return kept;
  }

  ncnn::Net net_, square_net_;
};

static int fail(const char* problem, const char* subject) {
  std::fprintf(stderr, "%s %s\n", problem, subject);
  return 1;
}

int main(int count, char** words) {
  if (count != 3) return fail("usage:", "detect BUNDLE IMAGE");
  Detector detector;
  if (!detector.load(words[1])) return fail("cannot load the model in", words[1]);
  const cv::Mat frame = cv::imread(words[2], 1);
  if (frame.empty()) return fail("cannot read", words[2]);
  std::vector<Box> boxes;
  if (!detector.detect(frame.data, frame.cols, frame.rows, boxes))
    return fail("NCNN failed on", words[2]);
  for (const Box& b : boxes)
    std::printf("%.2f %.2f %.2f %.2f %.4f %d\n", b.x1, b.y1, b.x2, b.y2, b.score, b.label);
}
